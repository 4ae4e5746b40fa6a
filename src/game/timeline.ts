import type { Input } from '../ecs/action.ts';
import { findNaN } from '../ecs/find-nan.ts';
import type { GameWorld } from '../ecs/game-world.ts';
import type { ScheduledSystem } from '../ecs/schedule.ts';
import { applyEdit, type Edit } from './edits.ts';
import { Journal } from './journal.ts';
import { KEYFRAME_INTERVAL, type Keyframe, Keyframes, type Switches } from './keyframes.ts';
import type { Rules } from './rules.ts';

/** A world with more ids than this is searched for NaN only before each keyframe. */
const SMALL_WORLD = 2048;

/** Watches systems run, to time them or to see what they change. It must not write to the world. */
export interface Probe {
  before?(system: ScheduledSystem): void;
  /** Also called when the system has thrown. */
  after?(system: ScheduledSystem): void;
}

export interface TimelineHooks {
  readonly probes: Iterable<Probe>;
  /** A system has thrown or made a NaN. Its tick is being run again without it. */
  onFault(system: ScheduledSystem, tick: number, error: unknown): void;
  /** The world has been put back to a keyframe. */
  onJump(): void;
}

/** Moves a world through its history. Every tick, new or old, is run from the journal. */
export class Timeline {
  readonly world: GameWorld;
  readonly journal = new Journal();
  readonly keyframes = new Keyframes();
  /** The rules in force at the world's tick. */
  rules: Rules;
  switches: Switches = new Map();
  readonly #hooks: TimelineHooks;

  constructor(world: GameWorld, rules: Rules, hooks: TimelineHooks) {
    this.world = world;
    this.rules = rules;
    this.#hooks = hooks;
    this.#keep();
  }

  /** The oldest tick in reach. */
  get start(): number {
    return this.keyframes.all[0].snapshot.tick;
  }

  /** Runs a new tick. If the world is in the past, the old future is forgotten. */
  play(input: Input): void {
    const { tick } = this.world;
    if (tick < this.journal.end) {
      this.journal.cutAt(tick);
      this.keyframes.dropAfter(tick);
    }
    this.journal.addInput(input);
    this.runTo(tick + 1);
  }

  seek(tick: number): void {
    const keyframe = this.keyframes.at(tick);
    if (tick < this.world.tick || keyframe.snapshot.tick > this.world.tick) this.restore(keyframe);
    this.runTo(tick);
  }

  /** The inputs after this tick stay, so they can be run again. */
  edit(edit: Edit): void {
    this.keyframes.dropAfter(this.world.tick);
    this.journal.addEdit(this.world.tick, edit);
    this.#apply(edit);
  }

  /** Puts other rules in force from this tick on, and gives faulty systems another try. */
  enact(rules: Rules): void {
    if (rules === this.rules) return;
    this.#undoNaN();
    this.keyframes.dropAfter(this.world.tick);
    this.journal.dropEditsAfter(this.world.tick, (edit) => edit.kind === 'switch' && edit.to === 'faulty');
    for (const [system, why] of this.switches) if (why === 'faulty') this.edit({ kind: 'switch', system, to: 'on' });
    this.rules = rules;
    this.world.adopt(rules.declarations);
    this.#keep();
  }

  restore({ snapshot, rules, switches, editsMade }: Keyframe): void {
    this.world.restore(snapshot);
    this.rules = rules;
    this.switches = switches;
    for (const edit of this.journal.editsAt(snapshot.tick).slice(editsMade)) this.#apply(edit);
    this.#hooks.onJump();
  }

  /** Runs the journal forward from where the world is. */
  runTo(target: number, isHuntingNaN = false): void {
    const { world, keyframes } = this;
    while (world.tick < target) {
      if (!this.#runTick(isHuntingNaN)) continue;
      const isKeyframeDue = world.tick % KEYFRAME_INTERVAL === 0;
      if (!isHuntingNaN && (isKeyframeDue || world.entities.slots.end <= SMALL_WORLD)) this.#undoNaN();
      if (isKeyframeDue && keyframes.at(world.tick).snapshot.tick < world.tick) this.#keep();
    }
  }

  /** Returns false if a system failed: the world is then back at a keyframe, and the journal switches that system off. */
  #runTick(isHuntingNaN: boolean): boolean {
    const { world } = this;
    const { tick } = world;
    world.beginTick(this.journal.inputs[tick]);
    for (const scheduled of this.rules.systems) {
      if (this.switches.has(scheduled.id)) continue;
      try {
        this.#runSystem(scheduled);
        const spoiled = isHuntingNaN && findNaN(world);
        if (spoiled) throw new Error(`${spoiled} became NaN.`);
      } catch (error) {
        this.#hooks.onFault(scheduled, tick, error);
        this.edit({ kind: 'switch', system: scheduled.id, to: 'faulty' });
        this.restore(this.keyframes.at(tick));
        return false;
      }
    }
    world.endTick();
    for (const edit of this.journal.editsAt(world.tick)) this.#apply(edit);
    return true;
  }

  #runSystem(scheduled: ScheduledSystem): void {
    for (const probe of this.#hooks.probes) probe.before?.(scheduled);
    try {
      this.world.run(scheduled.system);
    } finally {
      for (const probe of this.#hooks.probes) probe.after?.(scheduled);
    }
  }

  /** Looking after every system would be slow, so only once there is a NaN are the ticks run again that way. */
  #undoNaN(): void {
    if (!findNaN(this.world)) return;
    const { tick } = this.world;
    this.restore(this.keyframes.at(tick - 1));
    this.runTo(tick, true);
  }

  #apply(edit: Edit): void {
    if (edit.kind !== 'switch') {
      applyEdit(this.world, edit, this.rules.declarations);
      return;
    }
    const switches = new Map(this.switches);
    if (edit.to === 'on') switches.delete(edit.system);
    else switches.set(edit.system, edit.to);
    this.switches = switches;
  }

  #keep(): void {
    const { world, rules, switches } = this;
    this.keyframes.add({
      snapshot: world.snapshot(),
      rules,
      switches,
      editsMade: this.journal.editsAt(world.tick).length,
    });
  }
}
