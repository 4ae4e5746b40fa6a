import { signal } from '@preact/signals';
import { eventsOfKind, type GameEvent } from '../../ecs/event.ts';
import type { OptionValue } from '../../ecs/option.ts';
import type { Frame } from '../../ecs/view.ts';
import type { Game } from '../../game/game.ts';
import type { LevelFile } from '../../game/open.ts';
import type { Rules } from '../../game/rules.ts';
import type { Seat } from '../input/device.ts';
import { takeInput } from '../input/index.ts';
import { quality } from '../quality.ts';
import { renderer } from '../renderer.ts';
import { Speakers } from '../sound/speakers.ts';
import { isSteering } from '../state.ts';
import { Clock, MOST_TICKS_A_FRAME } from './clock.ts';
import { Presentation } from './presentation.ts';
import { Records } from './records.ts';
import type { ViewRequests } from './running-view.ts';

/** How a game came to be open. */
export interface Origin {
  readonly kind: 'play' | 'demo' | 'replay';
  /** The optional plugins that are on. */
  readonly with: readonly string[];
  readonly level?: LevelFile;
}

/** One game in the page, with its picture, sound and records. */
export class Session {
  readonly game: Game;
  readonly records: Records;
  readonly speakers: Speakers | undefined;
  readonly playback = { paused: false, speed: 1, again: false };
  /** Counts changes to the game's rules, options and presentation, for whatever displays them. */
  readonly revision = signal(0);
  origin: Origin;
  presentation: Presentation;
  readonly #requests: ViewRequests;
  readonly #clock = new Clock();
  #events: GameEvent[] = [];
  /** Where the game was after this session last moved it. If it is elsewhere, time has jumped. */
  #known = { tick: -1, jumps: -1 };
  #hasJumped = true;
  #drawnTime = 0;
  /** The presentation that is being loaded to replace this one. */
  #next: Presentation | undefined;
  #isBroken = false;

  constructor(game: Game, origin: Origin, requests: ViewRequests) {
    this.game = game;
    this.origin = origin;
    this.#requests = requests;
    this.records = new Records(game);
    this.speakers = origin.kind === 'demo' ? undefined : new Speakers(game);
    this.presentation = new Presentation(game);
  }

  async load(progress: (fraction: number) => void): Promise<void> {
    await Promise.all([this.records.load(), this.presentation.load(this.#requests, progress)]);
  }

  seats(): Seat[] {
    const { seats, rules } = this.game;
    return Array.from({ length: seats }, (_, seat) => ({ scene: rules.scene.name, seat, seats }));
  }

  /** Whether the picture no longer shows the world. */
  get isStale(): boolean {
    this.#noticeJump();
    return this.#hasJumped || this.#time !== this.#drawnTime;
  }

  advance(seconds: number): void {
    this.#run(this.#clock.advance(seconds, this.playback.speed));
  }

  /** Runs ticks at once, and shows the last as it is. More than a frame could run count as a jump. */
  step(ticks: number): void {
    const skipped = Math.max(0, ticks - MOST_TICKS_A_FRAME);
    this.#run(skipped, { isSkipping: true });
    this.#run(ticks - skipped);
    this.#clock.fraction = 1;
  }

  setLiveOption(name: string, value: OptionValue): void {
    this.game.edit({ kind: 'option', name, value });
    this.revision.value++;
  }

  /** `beforeRender` runs once the looks and the camera are placed. */
  draw(beforeRender?: () => void): void {
    if (!renderer().fit(quality.value)) {
      this.#events = [];
      this.#hasJumped = true;
      return;
    }
    this.#noticeJump();
    const events = this.#events;
    const frame: Frame = {
      fraction: this.#clock.fraction,
      elapsed: this.#hasJumped ? 0 : Math.max(0, this.#time - this.#drawnTime),
      jumped: this.#hasJumped,
      events: (kind) => eventsOfKind(events, kind),
    };
    this.#events = [];
    this.#hasJumped = false;
    this.#drawnTime = this.#time;
    if (this.#isBroken) return;
    this.presentation.place(frame);
    beforeRender?.();
    this.#isBroken = !this.presentation.render(this.playback.paused);
    if (this.#isBroken) void this.#presentAnew();
  }

  /** Goes on with reloaded plugins. */
  reload(rules: Rules): void {
    this.game.reload(rules);
    this.speakers?.prepare();
    this.revision.value++;
    if (this.presentation.isOutdated || !this.presentation.suits(rules)) void this.#presentAnew();
  }

  dispose(): void {
    this.#next = undefined;
    this.speakers?.stop();
    this.presentation.dispose();
  }

  get #time(): number {
    return this.game.world.tick + this.#clock.fraction;
  }

  #run(ticks: number, { isSkipping = false } = {}): void {
    const { game, playback, presentation } = this;
    this.#noticeJump();
    for (let left = ticks; left > 0; left--) {
      if (playback.again && !game.isInPast) {
        Object.assign(playback, { again: false, paused: true });
        break;
      }
      if (left === 1) presentation.stage.beforeTick();
      if (playback.again) game.stepAgain();
      else game.step(isSteering() ? takeInput(game.rules.actions, this.seats()) : undefined);
      this.#known.tick = game.world.tick;
      presentation.afterTick();
      this.records.takeEvents();
      if (isSkipping) this.#hasJumped = true;
      else this.#hear();
    }
  }

  #hear(): void {
    this.speakers?.playEvents();
    for (const event of this.game.world.emitted) this.#events.push(event);
  }

  #noticeJump(): void {
    const { jumps, world } = this.game;
    if (jumps !== this.#known.jumps || world.tick !== this.#known.tick) this.#hasJumped = true;
    this.#known = { tick: world.tick, jumps };
  }

  /** The old picture stays until the new one is ready. */
  async #presentAnew(): Promise<void> {
    const next = new Presentation(this.game);
    this.#next = next;
    this.presentation.isOutdated = true;
    const onFailure = (error: unknown) => {
      if (this.#next === next) this.presentation.complain(error);
    };
    const isLoaded = await next.load(this.#requests, () => {}).then(() => true, onFailure);
    const isWanted = this.#next === next;
    if (isWanted) this.#next = undefined;
    if (!isWanted || !isLoaded) return next.dispose();
    this.presentation.dispose();
    this.presentation = next;
    if (this.origin.kind !== 'demo') next.showOverlays();
    this.#hasJumped = true;
    this.#isBroken = false;
    this.revision.value++;
  }
}
