import { InputError, listChoices } from '../../ecs/index.ts';
import type { RenderContext } from './context.ts';

/** Returns what finds a look's clip by name. A name that it lacks is reported once, and the look is drawn at rest. */
export function clipFinder<Clip>(
  clips: ReadonlyMap<string, Clip>,
  { onError }: RenderContext,
): (name: string) => Clip | undefined {
  const reported = new Set(['']);
  return (name) => {
    if (clips.has(name) || reported.has(name)) return clips.get(name);
    reported.add(name);
    const advice = clips.size > 0 ? `Use ${listChoices([...clips.keys()])}.` : 'Its look has none.';
    onError(new InputError(`An animated entity asks for the clip "${name}", which is not there. ${advice}`));
    return undefined;
  };
}

/** Where in a clip of this length a time lies, from 0 to the length. */
export function timeInClip(time: number, length: number, loop: number): number {
  if (!loop || length === 0) return Math.min(Math.max(time, 0), length);
  return time - length * Math.floor(time / length);
}
