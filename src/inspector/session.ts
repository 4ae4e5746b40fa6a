import type { InspectorHost } from './host.ts';
import { now } from './model/clock.ts';
import { Inspection } from './model/inspection.ts';
import { type Overlay, Picture } from './picture/picture.ts';

/** Values that change faster than this cannot be read anyway. */
const REDRAW_MS = 100;

/** Kept while the inspector is closed, so that it opens as it was left. */
export const preferences = { tab: 'Entities', overlays: new Set<Overlay>() };

/** An open inspector. It follows the page from game to game, and says when the panel must be drawn again. */
export class Session {
  readonly host: InspectorHost;
  inspection: Inspection | undefined;
  picture: Picture | undefined;
  readonly refresh: () => void;
  readonly #stop: () => void;
  #drawn = { at: 0, stamp: '' };

  constructor(host: InspectorHost, refresh: () => void) {
    this.host = host;
    this.refresh = refresh;
    this.#follow();
    this.#stop = host.onFrame(() => this.#frame());
  }

  /** Leaves the game at a speed and under controls that make sense without the panel. */
  dispose(): void {
    const { playback } = this.host;
    playback.speed = 1;
    if (playback.paused && !this.inspection?.isReplay) playback.again = false;
    this.#stop();
    this.inspection?.dispose();
    this.picture?.dispose();
  }

  #frame(): void {
    this.#follow();
    const { inspection } = this;
    const hasTraced = inspection?.update();
    if (inspection) this.picture?.draw(inspection, preferences.overlays);

    const stamp = inspection?.stamp ?? '';
    const isUrgent = this.host.playback.paused && (hasTraced || stamp !== this.#drawn.stamp);
    if (!isUrgent && now() - this.#drawn.at < REDRAW_MS) return;
    this.#drawn = { at: now(), stamp };
    this.refresh();
  }

  #follow(): void {
    const { game, stage } = this.host;
    if (this.inspection?.timeline !== game?.timeline) {
      this.inspection?.dispose();
      this.inspection = game && new Inspection(this.host, game, this.refresh);
    }
    if (this.picture?.stage !== stage) {
      this.picture?.dispose();
      this.picture = stage && new Picture(stage);
    }
  }
}
