// One game loads at a time. The open one stays until the next is ready, and also if that fails.
import { batch } from '@preact/signals';
import type { Game } from '../../game/game.ts';
import type { Host } from '../../game/open.ts';
import { purityProbe } from '../../game/purity.ts';
import { watchWiring } from '../../game/wiring.ts';
import { complain } from '../notices.ts';
import { readAsset } from '../read-asset.ts';
import { loading, session } from '../state.ts';
import type { ViewRequests } from './running-view.ts';
import { type Origin, Session } from './session.ts';

/** The share of the loading bar that reading the level takes. */
const LEVEL_SHARE = 0.6;

let newest: object | undefined;

export interface Load {
  readonly origin: Origin;
  readonly requests: ViewRequests;
  makeGame(host: Host): Promise<Game>;
  /** Runs just before the first frame, if this game is still wanted then. */
  arrive(opened: Session): void;
}

/** Resolves once the first frame is drawn or, to `undefined`, once it is clear that a later choice has won. */
export async function loadSession(load: Load): Promise<Session | undefined> {
  newest = load;
  const isWanted = () => newest === load;
  const progress = (fraction: number) => {
    if (isWanted()) loading.value = load.origin.kind === 'demo' ? undefined : fraction;
  };
  let opened: Session | undefined;
  progress(0.05);
  try {
    const game = await load.makeGame({ readAsset, progress: (fraction) => progress(fraction * LEVEL_SHARE) });
    if (!isWanted()) return undefined;
    if (import.meta.hot) {
      game.probes.add(purityProbe(complain));
      watchWiring(game, complain);
    }
    opened = new Session(game, load.origin, load.requests);
    progress(LEVEL_SHARE);
    await opened.load((fraction) => progress(LEVEL_SHARE + fraction * (1 - LEVEL_SHARE)));
    if (isWanted()) show(opened, load);
    return isWanted() ? opened : undefined;
  } catch (error) {
    if (isWanted()) throw error;
    return undefined;
  } finally {
    if (opened !== session.value) opened?.dispose();
    if (isWanted()) loading.value = undefined;
  }
}

export function closeSession(): void {
  newest = undefined;
  loading.value = undefined;
  session.value?.dispose();
  session.value = undefined;
}

function show(opened: Session, load: Load): void {
  batch(() => {
    session.value?.dispose();
    session.value = opened;
    load.arrive(opened);
  });
  if (opened.origin.kind !== 'demo') opened.presentation.showOverlays();
  opened.draw();
}
