import type { Session } from '../play/session.ts';
import { OptionField } from './option-field.tsx';
import { returnKeysToGame } from './toolbar.tsx';

/** The options that change during play. They start unfolded in a scene that is all about them: one that never ends. */
export function LiveOptions({ open }: { open: Session }) {
  void open.revision.value;
  const { options, scene } = open.game.rules;
  const live = options.filter((option) => option.live);
  if (live.length === 0) return null;
  return (
    <details class="live-options panel" open={!scene.results} onPointerUp={returnKeysToGame}>
      <summary>Options</summary>
      {live.map((option) => (
        <OptionField key={option.name} open={open} option={option} />
      ))}
    </details>
  );
}
