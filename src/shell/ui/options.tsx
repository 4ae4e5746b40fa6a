import type { Option, OptionValue } from '../../plugin/index.ts';
import type { Session } from '../session.ts';
import { useApp } from './context.ts';
import { Choice, Slider, Switch, TextField } from './fields.tsx';
import { returnKeysToGame } from './toolbar.tsx';

export function OptionField({ open, option }: { open: Session; option: Option }) {
  const { navigation, notices } = useApp();
  void open.revision.value;
  const { label, choices, min, max, step, live } = option;
  const value = open.game.world.option(option);
  const onChange = (changed: OptionValue): void => {
    try {
      navigation.setOption(option, changed);
    } catch (error) {
      notices.showError(error);
    }
  };
  if (choices) return <Choice {...{ label, value, choices, onChange }} />;
  if (typeof value === 'boolean') return <Switch {...{ label, value, onChange }} />;
  if (typeof value === 'number' && min !== undefined && max !== undefined) {
    return <Slider {...{ label, value, min, max, step, live, onChange }} />;
  }
  return <TextField label={label} value={String(value)} onChange={onChange} />;
}

/** The options that change during play. They start unfolded in a scene that is all about them: one that never ends. */
export function LiveOptions({ open }: { open: Session }) {
  const app = useApp();
  void open.revision.value;
  const { options, scene } = open.game.rules;
  const live = options.filter((option) => option.live);
  if (live.length === 0) return null;
  return (
    <details class="live-options panel" open={!scene.results} onPointerUp={() => returnKeysToGame(app)}>
      <summary>Options</summary>
      {live.map((option) => (
        <OptionField key={option.name} open={open} option={option} />
      ))}
    </details>
  );
}
