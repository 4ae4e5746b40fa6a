import { batch, computed, type Signal, signal } from '@preact/signals';
import { InputError, lerp, TICKS_PER_SECOND } from '../ecs/index.ts';
import type { Catalogue, Driver, Game, GameRequest, Host, LevelFile } from '../game/index.ts';
import { LocalDriver, MOST_TICKS_A_FRAME, openGame, purityProbe, rulesFor, watchWiring } from '../game/index.ts';
import { NO_INPUT, type Option, type OptionValue, optionReader, parseOption, type Scene } from '../plugin/index.ts';
import { optionsAmong, optionsThatFit, queryOf, readPageKeys } from './address.ts';
import { bytesOf, refusalOf, sceneFor } from './level-files.ts';
import type { Notices } from './notices.ts';
import type { Keys, Platform } from './platform.ts';
import type { QualityControl } from './quality.ts';
import { keepLevel, loadLevel } from './saves/levels.ts';
import { Records } from './saves/scores.ts';
import type { Settings } from './saves/settings.ts';
import { type Store, storageFor } from './saves/store.ts';
import type { Screen, Screens } from './screens.ts';
import { Session } from './session.ts';

const MOST_SEED = 99_999;
/** Browsers limit how often the address may change, and a slider changes an option many times a second. */
const SETTLE_MILLISECONDS = 200;
/** The share of the loading bar that reading the level takes. */
const LEVEL_SHARE = 0.6;
/** A demo begins once its game is under way, and ends after its turn. */
const DEMO_TICKS = { first: 6 * TICKS_PER_SECOND, last: 24 * TICKS_PER_SECOND };
const LAST_IN_ORDER = Number.MAX_SAFE_INTEGER;

/** The parts of the app that opening a game needs. */
export interface Services {
  readonly platform: Platform;
  readonly catalogue: Signal<Catalogue>;
  readonly screens: Screens;
  readonly notices: Notices;
  readonly store: Store;
  readonly settings: Settings;
  readonly quality: QualityControl;
  readonly isInspecting: Signal<boolean>;
}

interface Arrival {
  /** `playing` by default. */
  readonly screen?: Screen;
  /** Whether the driver's clock stands still. */
  readonly isStopped?: boolean;
}

interface Opening extends Arrival {
  readonly with?: readonly string[];
  readonly level?: LevelFile;
  makeGame(host: Host): Promise<Game>;
  makeDriver(game: Game): Driver;
}

/** Which game is open, and the address of that. One loads at a time, and the open one stays until the next is ready. */
export class Navigation {
  /** The open game or, behind the menu, the demo. */
  readonly session = signal<Session | undefined>(undefined);
  /** While a game loads: how far it has come, from 0 to 1. */
  readonly loading = signal<number | undefined>(0);
  /** The scenes of the plugins that are on, in the menu's order. */
  readonly scenes = computed<readonly Scene[]>(() =>
    this.#app.catalogue.value.plugins
      .filter(({ name, optional }) => !optional || this.#app.settings.value.plugins.includes(name))
      .flatMap(({ scenes }) => scenes ?? [])
      .sort((a, b) => (a.order ?? LAST_IN_ORDER) - (b.order ?? LAST_IN_ORDER) || a.name.localeCompare(b.name)),
  );
  readonly #app: Services;
  /** The one that was asked for last, until it has opened or failed. */
  #opening: Opening | undefined;
  #demos = 0;
  #relievedDemo: Session | undefined;
  #settling: ReturnType<typeof setTimeout> | undefined;

  constructor(app: Services) {
    this.#app = app;
  }

  /** Shows what the address names. If that cannot be done, it says why and shows the menu. */
  async followAddress(screen?: Screen): Promise<void> {
    const { platform, quality, isInspecting, notices } = this.#app;
    const { keys } = platform;
    try {
      if (keys.scene !== undefined) return await this.openByKeys(String(keys.scene), keys, screen);
      const page = readPageKeys(keys);
      quality.asked.value = page.quality ?? quality.asked.value;
      isInspecting.value ||= page.inspect;
    } catch (error) {
      notices.showError(error);
      platform.writeAddress(this.#queryOf(undefined), titleOf(undefined), 'replace');
    }
    await this.showMenu();
  }

  /** Opens a game by the keys that a URL has. */
  async openByKeys(scene: string, keys: Keys, screen?: Screen): Promise<void> {
    const { catalogue, settings, store, quality, isInspecting } = this.#app;
    const { with: plugins = settings.value.plugins, ...page } = readPageKeys(keys);
    const options = optionsAmong(keys, rulesFor(catalogue.value, scene, plugins));
    const level = page.level === undefined ? undefined : await loadLevel(store, scene, page.level);
    if (page.level !== undefined && !level) throw new InputError(`This browser has no saved level "${page.level}".`);
    quality.asked.value = page.quality ?? quality.asked.value;
    const request = { scene, seed: keys.seed, options, autopilot: page.autopilot, with: plugins, level };
    const opened = await this.launch(request, { screen, isStopped: page.paused });
    if (opened && page.inspect) isInspecting.value = true;
  }

  /** A new game as the menu starts it: a fresh seed, and the options that the player last chose and that still fit. */
  requestFor(scene: string): GameRequest {
    const { plugins, options: remembered } = this.#app.settings.value;
    const options = optionsThatFit(remembered[scene] ?? {}, rulesFor(this.#app.catalogue.value, scene, plugins));
    return { scene, seed: freshSeed(), options, with: plugins };
  }

  /** Rejects with the reason if the game cannot be opened. */
  launch(request: GameRequest, arrival: Arrival = {}): Promise<Session | undefined> {
    const makeGame = (host: Host) => openGame(this.#app.catalogue.value, request, host);
    return this.open({
      ...arrival,
      with: request.with,
      level: request.level,
      makeGame,
      makeDriver: (game) => new LocalDriver(game),
    });
  }

  /** Opens the same game again with some changes. By default, the card stays if it is showing. */
  relaunch(changes: Partial<GameRequest>, arrival?: Arrival): Promise<Session | undefined> {
    const { game, with: plugins, level } = this.session.value as Session;
    const { rules, world, autopilot } = game;
    const same = { scene: rules.scene.name, seed: world.seed, options: world.options, autopilot, with: plugins, level };
    return this.launch(
      { ...same, ...changes },
      arrival ?? { screen: this.#app.screens.current === 'card' ? 'card' : 'playing' },
    );
  }

  /** Resolves once the first frame is drawn or, to `undefined`, once it is clear that a later choice has won. */
  async open(opening: Opening): Promise<Session | undefined> {
    const { platform, notices } = this.#app;
    const outdated = notices.shown.value.filter(({ lasting }) => !lasting);
    const isDemo = opening.screen === 'menu';
    const isWanted = () => this.#opening === opening;
    const progress = (fraction: number) => {
      if (isWanted()) this.loading.value = isDemo ? undefined : fraction;
    };
    this.#opening = opening;
    let opened: Session | undefined;
    progress(0.05);
    try {
      const game = await opening.makeGame({
        readAsset: platform.readAsset,
        progress: (done) => progress(done * LEVEL_SHARE),
      });
      if (!isWanted()) return undefined;
      opened = this.#sessionOf(game, opening);
      progress(LEVEL_SHARE);
      await opened.load((done) => progress(lerp(LEVEL_SHARE, 1, done)));
      if (!isWanted()) return undefined;
      if (isDemo) opened.run(DEMO_TICKS.first, opened.driver, () => NO_INPUT, DEMO_TICKS.first - MOST_TICKS_A_FRAME);
      else outdated.forEach(notices.dismiss);
      this.#show(opened, opening);
      return opened;
    } catch (error) {
      if (isWanted()) throw error;
      return undefined;
    } finally {
      if (opened !== this.session.value) opened?.dispose();
      if (isWanted()) this.#endOpening();
    }
  }

  readonly showMenu = async (): Promise<void> => {
    this.#endOpening();
    this.session.value?.dispose();
    this.session.value = undefined;
    this.#app.screens.open('menu');
    this.writeAddress(undefined);
    await this.#showDemo();
  };

  /** Call in every frame on the menu, where the scenes' pilots take turns. */
  rotateDemos(): void {
    const demo = this.session.value;
    if (!demo || demo === this.#relievedDemo || this.#opening) return;
    if (demo.game.world.tick <= DEMO_TICKS.last && !demo.game.status().finished) return;
    this.#relievedDemo = demo;
    this.#demos++;
    void this.#showDemo();
  }

  /** A live option changes through the journal, and any other by opening the game again. */
  readonly setOption = (declared: Option, given: OptionValue): void => {
    const open = this.session.value;
    if (!open || this.#app.screens.current === 'menu') return;
    const { game } = open;
    const { scene } = game.rules;
    const value = parseOption(declared, given);
    const options = { ...game.world.options, [declared.name]: value };
    const remember = () => this.#app.settings.change((old) => ({ options: { ...old.options, [scene.name]: options } }));
    if (declared.live) {
      open.setLiveOption(declared.name, value);
      clearTimeout(this.#settling);
      this.#settling = setTimeout(() => {
        remember();
        if (this.session.value === open) this.writeAddress(open);
      }, SETTLE_MILLISECONDS);
      return;
    }
    // Choosing one of the scene's own levels puts the player's away.
    const file = scene.level?.file;
    const picksLevel = typeof file === 'function' && file(optionReader(options)).href !== file(game.world).href;
    this.relaunch({ options, ...(picksLevel && { level: undefined }) }).then(remember, this.#app.notices.showError);
  };

  /** Plays a file in the open scene or, from the menu, in one that accepts it, and keeps it among the player's levels. */
  readonly openLevel = async (file: File): Promise<boolean> => {
    try {
      const level = { name: file.name, bytes: await bytesOf(file) };
      const isOnMenu = this.#app.screens.current === 'menu' || !this.session.value;
      const opened = await (isOnMenu
        ? this.launch({ ...this.requestFor(sceneFor(level, this.scenes.value)), level })
        : this.relaunch({ level }, {}));
      if (!opened) return false;
      opened.level = { ...level, name: await keepLevel(this.#app.store, opened.game.rules.scene.name, level) };
      if (this.session.value === opened) this.writeAddress(opened);
      return true;
    } catch (error) {
      this.#app.notices.post(refusalOf(file, error));
      return false;
    }
  };

  /** Another scene is another page in the history. Anything else about the same scene is not. */
  writeAddress(open: Session | undefined): void {
    const { platform } = this.#app;
    const scene = open?.game.rules.scene;
    const isSamePage = platform.keys.scene === scene?.name;
    platform.writeAddress(
      this.#queryOf(open, isSamePage ? platform.keys : {}),
      titleOf(scene),
      isSamePage ? 'replace' : 'push',
    );
  }

  #queryOf(open: Session | undefined, before?: Keys): string {
    return queryOf(open, { quality: this.#app.quality.asked.value, inspect: this.#app.isInspecting.value }, before);
  }

  async #showDemo(): Promise<void> {
    const scenes = this.scenes.value.filter(({ pilot }) => pilot);
    if (scenes.length === 0) return;
    const request = { scene: scenes[this.#demos % scenes.length].name, seed: 1 + this.#demos, autopilot: true };
    const isStopped = this.#app.platform.prefersReducedMotion;
    await this.launch(request, { screen: 'menu', isStopped }).catch(this.#app.notices.showError);
  }

  #sessionOf(game: Game, { with: plugins = [], level, makeDriver, screen }: Opening): Session {
    const { platform, notices, store, quality } = this.#app;
    if (import.meta.hot) {
      game.probes.add(purityProbe(notices.showError));
      watchWiring(game, notices.showError);
    }
    const { setOption, openLevel } = this;
    const services = {
      notices,
      quality: quality.current,
      setOption,
      openLevel,
      storageFor: (name: string) => storageFor(store, name),
    };
    return new Session({
      game,
      driver: makeDriver(game),
      with: plugins,
      level,
      records: new Records(game, store),
      speakers: screen === 'menu' ? undefined : platform.createSpeakers(game, notices),
      present: () => platform.present(game, services),
    });
  }

  #show(opened: Session, { screen = 'playing', isStopped = false }: Arrival): void {
    opened.driver.clock.isStopped ||= isStopped;
    batch(() => {
      this.session.value?.dispose();
      this.session.value = opened;
      if (screen === 'menu') return;
      this.#app.screens.open(screen);
      this.writeAddress(opened);
    });
    opened.presentation.showOverlays();
    opened.draw();
  }

  #endOpening(): void {
    this.#opening = undefined;
    this.loading.value = undefined;
  }
}

export function freshSeed(): number {
  return 1 + Math.floor(Math.random() * MOST_SEED);
}

function titleOf(scene: Scene | undefined): string {
  return scene ? `${scene.title ?? scene.name} · Babylon Arcade` : 'Babylon Arcade';
}
