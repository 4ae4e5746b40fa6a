// Behind the menu, the scenes' pilots take turns.
import { TICKS_PER_SECOND } from '../ecs/math.ts';
import { openGame } from '../game/open.ts';
import { complain } from './notices.ts';
import { loadSession } from './play/load.ts';
import { prefersReducedMotion, type ViewRequests } from './play/running-view.ts';
import type { Session } from './play/session.ts';
import { menuScenes } from './scenes.ts';
import { catalogue, isInspecting, loading } from './state.ts';

const TURN_TICKS = 24 * TICKS_PER_SECOND;
/** A demo begins once the game is under way. */
const HEAD_START_TICKS = 6 * TICKS_PER_SECOND;
const NO_REQUESTS: ViewRequests = { setOption() {}, openLevel: async () => false };

let turn = 0;
let relieved: Session | undefined;

export async function showDemo(): Promise<void> {
  const scenes = menuScenes.value.filter(({ pilot }) => pilot);
  if (scenes.length === 0) return;
  const request = { scene: scenes[turn % scenes.length].name, seed: 1 + turn, autopilot: true };
  await loadSession({
    origin: { kind: 'demo', with: [] },
    requests: NO_REQUESTS,
    makeGame: (host) => openGame(catalogue.value, request, host),
    arrive(demo) {
      demo.step(HEAD_START_TICKS);
      demo.playback.paused = prefersReducedMotion();
    },
  }).catch(complain);
}

/** Call in every frame of a demo. */
export function takeTurns(demo: Session): void {
  const isOver = demo.game.world.tick > TURN_TICKS || demo.game.status().finished;
  if (!isOver || relieved === demo || isInspecting.value || loading.value !== undefined) return;
  relieved = demo;
  turn++;
  void showDemo();
}
