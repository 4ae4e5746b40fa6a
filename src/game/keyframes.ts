import type { Snapshot } from '../ecs/game-world.ts';
import type { SwitchEdit } from './edits.ts';
import type { Rules } from './rules.ts';

export const KEYFRAME_INTERVAL = 60;
export const HISTORY_BYTES = 64 * 1024 * 1024;
const MAX_KEYFRAMES = 400;

/** The systems that are off, by id, and why. */
export type Switches = ReadonlyMap<string, SwitchEdit['to']>;

export interface Keyframe {
  readonly snapshot: Snapshot;
  /** The rules that made the ticks from here to the next keyframe. */
  readonly rules: Rules;
  readonly switches: Switches;
  /** How many of the journal's edits at this tick the snapshot holds already. */
  readonly editsMade: number;
}

/** Keyframes in order of their ticks. Past the cap they are thinned, the more the older, so every tick stays in reach. */
export class Keyframes {
  readonly all: Keyframe[] = [];
  bytes = 0;
  readonly #sizes = new WeakMap<Keyframe, number>();

  /** The last one at or before a tick. */
  at(tick: number): Keyframe {
    return this.all.findLast(({ snapshot }) => snapshot.tick <= tick) ?? this.all[0];
  }

  /** Takes the place of one at the same tick. */
  add(keyframe: Keyframe): void {
    const { tick } = keyframe.snapshot;
    const before = this.all.findLastIndex(({ snapshot }) => snapshot.tick < tick);
    if (this.all[before + 1]?.snapshot.tick === tick) this.#drop(before + 1);
    this.all.splice(before + 1, 0, keyframe);
    this.#sizes.set(keyframe, bytesOf(keyframe.snapshot));
    this.bytes += this.#sizes.get(keyframe) ?? 0;

    const isOverCap = () => this.bytes > HISTORY_BYTES || this.all.length > MAX_KEYFRAMES;
    while (this.all.length > 2 && isOverCap()) this.#drop(this.#leastMissed(keyframe));
  }

  dropAfter(tick: number): void {
    while (this.all.length > 1 && this.all[this.all.length - 1].snapshot.tick > tick) this.#drop(this.all.length - 1);
  }

  #drop(index: number): void {
    const [dropped] = this.all.splice(index, 1);
    this.bytes -= this.#sizes.get(dropped) ?? 0;
  }

  /** The one that leaves the smallest gap for its age. One where the rules change cannot be made again, so it stays. */
  #leastMissed(newest: Keyframe): number {
    const { all } = this;
    let least = { index: all[0] === newest ? all.length - 1 : 0, cost: Infinity };
    for (let index = 1; index < all.length - 1; index++) {
      if (all[index] === newest || all[index].rules !== all[index - 1].rules) continue;
      const gap = all[index + 1].snapshot.tick - all[index - 1].snapshot.tick;
      const cost = gap / Math.abs(newest.snapshot.tick - all[index].snapshot.tick);
      if (cost < least.cost) least = { index, cost };
    }
    return least.index;
  }
}

function bytesOf({ entities, resources }: Snapshot): number {
  const arrays = [
    ...Object.values(entities.slots),
    entities.shapeIndex,
    ...Object.values(entities.components).flatMap(({ cells }) => Object.values(cells)),
    ...Object.values(resources).flatMap(({ values }) => Object.values(values)),
  ];
  const sizeOf = (item: unknown) =>
    ArrayBuffer.isView(item) ? item.byteLength : Array.isArray(item) ? item.length * 8 : 8;
  return arrays.reduce((sum: number, item) => sum + sizeOf(item), 0);
}
