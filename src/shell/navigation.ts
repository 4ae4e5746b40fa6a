// Which game is open, and the browser's history of that.
import { InputError } from '../ecs/errors.ts';
import { type Option, type OptionValue, optionReader, parseOption } from '../ecs/option.ts';
import { type GameRequest, openGame } from '../game/open.ts';
import { addressOf, type Keys, keysInAddress, optionsAmong, optionsThatFit, readPageKeys } from './address.ts';
import { showDemo } from './demo.ts';
import { readLevelFile, refuseFile } from './level-files.ts';
import { complain, dismiss, notices } from './notices.ts';
import { closeSession, type Load, loadSession } from './play/load.ts';
import type { ViewRequests } from './play/running-view.ts';
import type { Session } from './play/session.ts';
import { askedQuality } from './quality.ts';
import { keepLevel, loadLevel } from './saves/levels.ts';
import { changeSettings, settings } from './saves/settings.ts';
import { catalogue, isInSettings, isInspecting, type Screen, screen, session } from './state.ts';

const MOST_SEED = 99_999;
/** Browsers limit how often the address may change, and a slider changes an option many times a second. */
const SETTLE_MILLISECONDS = 200;

interface Arrival {
  /** `play` by default. A game waits behind any other screen. */
  readonly screen?: Screen;
  readonly paused?: boolean;
}

const requests: ViewRequests = { setOption, openLevel };
let settling: ReturnType<typeof setTimeout> | undefined;

/** Rejects with the reason if the game cannot be opened. */
export function launch(request: GameRequest, arrival: Arrival = {}): Promise<Session | undefined> {
  const origin = { kind: 'play', with: request.with ?? [], level: request.level } as const;
  return present({ origin, makeGame: (host) => openGame(catalogue.value, request, host) }, arrival);
}

export function present(load: Pick<Load, 'origin' | 'makeGame'>, arrival: Arrival = {}): Promise<Session | undefined> {
  const outdated = notices.value.filter(({ lasting }) => !lasting);
  const arrive = (opened: Session): void => {
    outdated.forEach(dismiss);
    screen.value = arrival.screen ?? 'play';
    isInSettings.value = false;
    opened.playback.paused = arrival.paused ?? screen.value !== 'play';
    opened.playback.again = load.origin.kind === 'replay';
    writeAddress(opened);
  };
  return loadSession({ ...load, requests, arrive });
}

/** Opens a game by the keys that a URL has. */
export async function openByKeys(scene: string, keys: Keys, first?: Screen): Promise<void> {
  const page = readPageKeys(keys);
  const options = optionsAmong(keys, scene, page.with);
  const level = page.level === undefined ? undefined : await loadLevel(scene, page.level);
  if (page.level !== undefined && !level) throw new InputError(`This browser has no saved level "${page.level}".`);
  askedQuality.value = page.quality ?? askedQuality.value;
  const request = { scene, seed: keys.seed, options, autopilot: page.autopilot, with: page.with, level };
  const opened = await launch(request, { screen: first, paused: page.paused || undefined });
  if (opened && page.inspect) isInspecting.value = true;
}

/** Shows what the URL names. If that cannot be done, it says why and shows the menu. */
export async function followAddress(first?: Screen): Promise<void> {
  const keys = keysInAddress();
  try {
    if (keys.scene !== undefined) return await openByKeys(String(keys.scene), keys, first);
    const page = readPageKeys(keys);
    askedQuality.value = page.quality ?? askedQuality.value;
    isInspecting.value ||= page.inspect;
  } catch (error) {
    complain(error);
    history.replaceState(null, '', addressOf());
  }
  await showMenu();
}

export async function showMenu(): Promise<void> {
  closeSession();
  screen.value = 'menu';
  isInSettings.value = false;
  writeAddress();
  await showDemo();
}

/** A new game as the menu starts it: a fresh seed, and the options that the player last chose and that still fit. */
export function requestFor(scene: string): GameRequest {
  const { plugins, options: remembered } = settings.value;
  const options = optionsThatFit(remembered[scene] ?? {}, scene, plugins);
  return { scene, seed: freshSeed(), options, with: plugins };
}

export function freshSeed(): number {
  return 1 + Math.floor(Math.random() * MOST_SEED);
}

/** Opens the same game again with some changes, under the screen that is showing. */
export function relaunch(changes: Partial<GameRequest>, arrival?: Arrival): Promise<Session | undefined> {
  const { game, origin } = session.value as Session;
  const { rules, world, autopilot } = game;
  const same = { scene: rules.scene.name, seed: world.seed, options: world.options, autopilot };
  const onCard = { screen: screen.value === 'card' ? 'card' : 'play' } as const;
  return launch({ ...same, with: origin.with, level: origin.level, ...changes }, arrival ?? onCard);
}

export function setOption(declared: Option, given: OptionValue): void {
  const open = session.value;
  if (!open) return;
  const { game } = open;
  const { scene } = game.rules;
  const value = parseOption(declared, given);
  const options = { ...game.world.options, [declared.name]: value };
  const remember = () => changeSettings((old) => ({ options: { ...old.options, [scene.name]: options } }));
  if (declared.live) {
    open.setLiveOption(declared.name, value);
    clearTimeout(settling);
    settling = setTimeout(() => {
      remember();
      if (session.value === open) writeAddress(open);
    }, SETTLE_MILLISECONDS);
    return;
  }
  // Choosing one of the scene's own levels puts the player's away.
  const file = scene.level?.file;
  const picksLevel = typeof file === 'function' && file(optionReader(options)).href !== file(game.world).href;
  relaunch({ options, ...(picksLevel && { level: undefined }) }).then(remember, complain);
}

/** Plays a file in the open scene or, from the menu, in one that accepts it, and keeps it among the player's levels. */
export async function openLevel(file: File): Promise<boolean> {
  try {
    const { scene, level } = await readLevelFile(file);
    const isOnMenu = screen.value === 'menu';
    const opened = await (isOnMenu ? launch({ ...requestFor(scene), level }) : relaunch({ level }, {}));
    if (!opened) return false;
    opened.origin = { ...opened.origin, level: { ...level, name: await keepLevel(scene, level) } };
    if (session.value === opened) writeAddress(opened);
    return true;
  } catch (error) {
    refuseFile(file, error);
    return false;
  }
}

/** Another scene is another page in the history. Anything else about the same scene is not. */
function writeAddress(open?: Session): void {
  const isSamePage = keysInAddress().scene === open?.game.rules.scene.name;
  history[isSamePage ? 'replaceState' : 'pushState'](null, '', addressOf(open, isSamePage ? keysInAddress() : {}));
  const scene = open?.game.rules.scene;
  document.title = scene ? `${scene.title ?? scene.name} · Babylon Arcade` : 'Babylon Arcade';
}
