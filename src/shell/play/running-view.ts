import { InputError } from '../../ecs/errors.ts';
import type { Contribution, Plugin } from '../../ecs/plugin.ts';
import type { ViewContext, ViewHooks } from '../../ecs/view.ts';
import type { Game } from '../../game/game.ts';
import type { Stage } from '../../render/stage.ts';
import { download } from '../download.ts';
import { complain, notify } from '../notices.ts';
import { quality } from '../quality.ts';
import { storageFor } from '../saves/plugin-storage.ts';

/** What a view can ask of the page. */
export type ViewRequests = Pick<ViewContext, 'setOption' | 'openLevel'>;

const calm = matchMedia('(prefers-reduced-motion: reduce)');

export function prefersReducedMotion(): boolean {
  return calm.matches;
}

/** One plugin's view of one game. If it throws, it is reported and ended, and the game goes on. */
export class RunningView {
  readonly plugin: Plugin;
  readonly contribution: Contribution;
  readonly overlay = document.createElement('div');
  hooks: ViewHooks = {};
  hasFailed = false;
  readonly #game: Game;
  readonly #life = new AbortController();

  constructor(game: Game, plugin: Plugin, contribution: Contribution) {
    this.#game = game;
    this.plugin = plugin;
    this.contribution = contribution;
  }

  async start(stage: Stage, requests: ViewRequests): Promise<void> {
    try {
      const view = (await this.contribution.view?.())?.default;
      if (typeof view !== 'function') throw new Error('The view’s module needs a function as its default export.');
      this.hooks = (await view(this.#contextOn(stage, requests))) ?? {};
    } catch (error) {
      this.fail(error);
    }
  }

  /** Calls a hook. An `InputError` is the player's to read, and no fault of the view. */
  call<T>(hook: (hooks: ViewHooks) => T | Promise<T>): T | undefined | Promise<T | undefined> {
    const refuse = (error: unknown): undefined => {
      if (error instanceof InputError) complain(error);
      else this.fail(error);
    };
    try {
      const result = hook(this.hooks);
      return result instanceof Promise ? result.catch(refuse) : result;
    } catch (error) {
      return refuse(error);
    }
  }

  fail(error: unknown): void {
    this.#game.faults.add(this.plugin.name, 'view', this.#game.world.tick, error);
    this.hasFailed = true;
    this.end();
  }

  end(): void {
    this.hooks = {};
    this.#life.abort();
    this.overlay.remove();
  }

  #contextOn(stage: Stage, requests: ViewRequests): ViewContext {
    const game = this.#game;
    const { scene, camera, sun, ambient, canvas, painters } = stage;
    return {
      ...requests,
      scene,
      camera,
      sun,
      ambient,
      canvas,
      world: game.world,
      overlay: this.overlay,
      storage: storageFor(this.plugin.name),
      signal: this.#life.signal,
      get quality() {
        return quality.value;
      },
      get reducedMotion() {
        return prefersReducedMotion();
      },
      get isRanked() {
        return game.isRanked;
      },
      poseOf: (entity) => stage.poseOf(entity),
      nodeOf: (entity) => painters.nodeOf(entity),
      setLook: (name, look) => painters.load(name, look),
      notify,
      download,
    };
  }
}
