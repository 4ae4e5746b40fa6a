import { TICKS_PER_SECOND } from '../../ecs/index.ts';
import {
  type Game,
  type GameWorld,
  type Probe,
  scratchTimeline,
  scratchWorld,
  type Timeline,
} from '../../game/index.ts';
import { type FieldAddress, type FieldValue, readField } from './fields.ts';

/** A stretch of ticks, both ends included. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/**
 * At most `length` ticks of `whole` that include `tick`. It moves from `old` only as far as it must, so that a graph or
 * a slider holds still under the pointer.
 */
export function spanAround(tick: number, length: number, whole: Span, old: Span = whole): Span {
  const nearest = Math.min(Math.max(old.to, tick), tick + length, whole.to);
  const to = Math.max(nearest, Math.min(whole.from + length, whole.to));
  return { from: Math.max(whole.from, to - length), to };
}

export const TRACE_TICKS = 10 * TICKS_PER_SECOND;

export interface Change {
  /** The `plugin/system` that made it. Without one, it is an edit. */
  readonly system?: string;
  readonly from: FieldValue;
  readonly to: FieldValue;
}

/** What one tick did to the field. */
interface Step {
  value: FieldValue;
  readonly changes: Change[];
}

/** Making one takes long in a large world, so all traces of a game share it. */
const scratchWorlds = new WeakMap<GameWorld, GameWorld>();

/** One field through time. Ticks are watched as they are played, and those before are run again in a scratch world. */
export class Trace {
  readonly address: FieldAddress;
  span: Span;
  readonly #game: Game;
  readonly #probe: Probe;
  /** By the tick that they lead to. */
  readonly #steps = new Map<number, Step>();
  #revision: number;
  #rerun: Timeline | undefined;

  constructor(game: Game, address: FieldAddress) {
    this.address = address;
    this.#game = game;
    this.#revision = game.timeline.revision;
    this.span = this.#spanNow({ from: 0, to: game.world.tick });
    this.#probe = this.#probeFor(() => game.timeline);
    game.probes.add(this.#probe);
  }

  /** Fills in what is missing, the present tick first, until `isOutOfTime`. Returns whether it had anything to do. */
  update(isOutOfTime: () => boolean): boolean {
    this.#forgetIfRewritten();
    this.span = this.#spanNow(this.span);
    for (const tick of this.#steps.keys()) if (tick < this.span.from || tick > this.span.to) this.#steps.delete(tick);

    let missing = this.#nextMissing();
    if (missing === undefined) return false;
    while (missing !== undefined) {
      this.#runToward(missing);
      missing = isOutOfTime() ? undefined : this.#nextMissing();
    }
    return true;
  }

  valueAt(tick: number): FieldValue {
    const { world } = this.#game;
    return tick === world.tick ? readField(world, this.address) : this.#steps.get(tick)?.value;
  }

  /** What changed the field in the tick that led to the present, in order, or `undefined` until that is known. */
  changesNow(): readonly Change[] | undefined {
    const { tick } = this.#game.world;
    const step = this.#steps.get(tick);
    if (!step) return undefined;
    const value = this.valueAt(tick);
    return Object.is(value, step.value) ? step.changes : [...step.changes, { from: step.value, to: value }];
  }

  /** The latest tick before the present, within the span, in which a system changed the field. */
  previousChange(): number | undefined {
    for (let tick = this.#game.world.tick - 1; tick >= this.span.from; tick--) {
      if (this.#steps.get(tick)?.changes.length) return tick;
    }
    return undefined;
  }

  dispose(): void {
    this.#game.probes.delete(this.#probe);
  }

  #spanNow(old: Span): Span {
    const { world, timeline } = this.#game;
    return spanAround(world.tick, TRACE_TICKS, { from: timeline.start, to: timeline.journal.end }, old);
  }

  #forgetIfRewritten(): void {
    const { revision } = this.#game.timeline;
    if (revision === this.#revision) return;
    this.#revision = revision;
    this.#steps.clear();
    this.#rerun = undefined;
  }

  #nextMissing(): number | undefined {
    const present = this.#game.world.tick;
    if (!this.#steps.has(present)) return present;
    for (let tick = this.span.to; tick >= this.span.from; tick--) if (!this.#steps.has(tick)) return tick;
    return undefined;
  }

  /** One tick, on the way from the keyframe before `target`. */
  #runToward(target: number): void {
    const { timeline, world } = this.#game;
    const keyframeTick = timeline.keyframes.at(target - 1).snapshot.tick;
    const at = this.#rerun?.world.tick ?? -1;
    if (!this.#rerun || at < keyframeTick || at >= target || this.#rerun.journal.end < target) {
      const scratch = scratchWorlds.get(world) ?? scratchWorld(world);
      scratchWorlds.set(world, scratch);
      this.#rerun = scratchTimeline(timeline, scratch, target - 1, [this.#probeFor(() => this.#rerun)]);
    }
    const rerun = this.#rerun;
    if (rerun.world.tick < target) rerun.runTo(rerun.world.tick + 1);
    // No system has run in the very first tick, nor while all are off.
    const { tick } = rerun.world;
    if (!this.#steps.has(tick)) this.#steps.set(tick, { value: readField(rerun.world, this.address), changes: [] });
  }

  #probeFor(timelineOf: () => Timeline | undefined): Probe {
    let step: Step;
    return {
      before: (scheduled) => {
        const { world, rules, switches } = timelineOf() as Timeline;
        if (scheduled !== rules.systems.find(({ id }) => !switches.has(id))) return;
        if (world === this.#game.world) this.#forgetIfRewritten();
        step = { value: readField(world, this.address), changes: [] };
        this.#steps.set(world.tick + 1, step);
      },
      after: ({ id }) => {
        const to = readField((timelineOf() as Timeline).world, this.address);
        if (!Object.is(to, step.value)) step.changes.push({ system: id, from: step.value, to });
        step.value = to;
      },
    };
  }
}
