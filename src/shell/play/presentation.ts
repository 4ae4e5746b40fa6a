import type { Frame, ViewCommand } from '../../ecs/view.ts';
import type { Game } from '../../game/game.ts';
import type { Rules } from '../../game/rules.ts';
import type { Stage } from '../../render/stage.ts';
import { overlays } from '../elements.ts';
import { complain, dismiss, type Notice } from '../notices.ts';
import { quality } from '../quality.ts';
import { renderer } from '../renderer.ts';
import { prefersReducedMotion, RunningView, type ViewRequests } from './running-view.ts';

/** A shader or texture that never gets ready must not hold the game back for ever. */
const PATIENCE_MILLISECONDS = 20_000;
const STILL_FRAME: Frame = { fraction: 1, elapsed: 0, jumped: true, events: () => [] };

/** All that shows one game: its stage, and its plugins' views. */
export class Presentation {
  readonly stage: Stage;
  /** Set while its successor loads. The world may then use looks that only the successor knows. */
  isOutdated = false;
  /** Whether the last frame was of a paused game, and waited for no texture or shader. */
  isSettled = false;
  readonly #rules: Rules;
  readonly #views: readonly RunningView[];
  readonly #complaints: Notice[] = [];

  constructor(game: Game) {
    const { rules, world } = game;
    this.#rules = rules;
    const onError = (error: unknown) => {
      if (!this.isOutdated) this.complain(error);
    };
    this.stage = renderer().createStage({ world, looks: rules.looks, sky: rules.scene.sky, onError });
    this.#views = viewersIn(rules)
      .filter(({ plugin }) => !game.faults.has(plugin.name, 'view'))
      .map(({ plugin, contribution }) => new RunningView(game, plugin, contribution));
  }

  /** Gets ready for the first frame. Rejects if a look cannot be loaded. */
  async load(requests: ViewRequests, progress: (fraction: number) => void): Promise<void> {
    // Fetched beside the looks. A failure is reported when the view starts.
    for (const { contribution } of this.#views) contribution.view?.().catch(() => {});
    await this.stage.painters.preload(Object.keys(this.#rules.owner.looks ?? {}));
    progress(0.4);
    for (const view of this.#views) await view.start(this.stage, requests);
    progress(0.8);
    renderer().fit(quality.value);
    this.place(STILL_FRAME);
    const outOfPatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
    await Promise.race([this.stage.scene.whenReadyAsync(true), outOfPatience]);
  }

  showOverlays(): void {
    overlays.append(...this.#views.filter(({ hasFailed }) => !hasFailed).map(({ overlay }) => overlay));
  }

  /** Whether it can go on showing the game after plugins were reloaded. */
  suits(rules: Rules): boolean {
    const drawnFrom = (each: Rules) => [
      each.scene.sky,
      ...Object.values(each.looks),
      ...viewersIn(each).map(({ contribution }) => contribution),
    ];
    const [before, now] = [drawnFrom(this.#rules), drawnFrom(rules)];
    const isWhole = this.#views.length === viewersIn(rules).length && !this.#views.some(({ hasFailed }) => hasFailed);
    return isWhole && before.length === now.length && before.every((each, i) => each === now[i]);
  }

  get commands(): ViewCommand[] {
    return this.#views.flatMap((view) =>
      (view.hooks.commands ?? []).map(({ label, run }) => ({ label, run: async () => view.call(run) })),
    );
  }

  afterTick(): void {
    this.stage.afterTick();
    for (const view of this.#views) view.call((hooks) => hooks.tick?.());
  }

  place(frame: Frame): void {
    this.stage.sync(frame, !prefersReducedMotion());
    for (const view of this.#views) view.call((hooks) => hooks.draw?.(frame));
  }

  /** Returns false if something that a view left in the scene has thrown. The last view is blamed: mods come last. */
  render(isPaused: boolean): boolean {
    try {
      this.isSettled = isPaused && this.stage.scene.isReady();
      renderer().render(this.stage);
      return true;
    } catch (error) {
      const blamed = this.#views.at(-1);
      if (!blamed) throw error;
      blamed.fail(error);
      return false;
    }
  }

  /** Resolves to whether a view took the files, or refused them with a message. */
  async offer(files: readonly File[]): Promise<boolean> {
    for (const view of this.#views) {
      if ((await view.call((hooks) => hooks.drop?.(files) ?? false)) !== false) return true;
    }
    return false;
  }

  /** The notice goes with this presentation: its successor has either mended the fault or says it again. */
  complain(error: unknown): void {
    this.#complaints.push(complain(error));
  }

  dispose(): void {
    this.#complaints.forEach(dismiss);
    for (const view of this.#views) view.end();
    this.stage.dispose();
  }
}

function viewersIn({ contributions }: Rules): Rules['contributions'] {
  return contributions.filter(({ contribution }) => contribution.view);
}
