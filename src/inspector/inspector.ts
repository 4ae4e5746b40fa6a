import type { InspectorHost } from './host.ts';
import { now } from './model/clock.ts';
import { Inspection } from './model/inspection.ts';
import { type Overlay, Picture } from './picture/picture.ts';

/** Values that change faster than this cannot be read anyway. */
const REDRAW_MS = 100;

/** Kept while the inspector is closed, so that it opens as it was left. */
export const preferences = { tab: 'Entities', overlays: new Set<Overlay>() };

/** An open inspector. It follows the page from game to game, and says when the panel must be drawn again. */
export class Inspector {
  readonly host: InspectorHost;
  inspection: Inspection | undefined;
  picture: Picture | undefined;
  readonly #drawPanel: () => void;
  readonly #stop: () => void;
  #panelDrawnAt = 0;

  constructor(host: InspectorHost, drawPanel: () => void) {
    this.host = host;
    this.#drawPanel = drawPanel;
    this.#follow();
    this.#stop = host.onFrame((milliseconds) => this.#frame(milliseconds));
    host.redraw();
  }

  /** Shows a change in the panel and in the picture. */
  readonly refresh = (): void => {
    this.#drawPanel();
    this.host.redraw();
  };

  /** Leaves the game at a speed and under controls that make sense without the panel. */
  dispose(): void {
    const { playback } = this.host;
    playback.speed = 1;
    if (playback.paused && !this.inspection?.isReplay) playback.again = false;
    this.#stop();
    this.inspection?.dispose();
    this.picture?.dispose();
    this.host.redraw();
  }

  #frame(milliseconds: number): void {
    this.#follow();
    const { inspection } = this;
    const hasTraced = inspection?.update(milliseconds);
    if (inspection) this.picture?.draw(inspection, preferences.overlays);
    if (hasTraced || this.picture?.hasGuest) this.host.redraw();

    // A still game may have no next frame to catch up in.
    if (!this.host.playback.paused && now() - this.#panelDrawnAt < REDRAW_MS) return;
    this.#panelDrawnAt = now();
    this.#drawPanel();
  }

  #follow(): void {
    const { game, stage } = this.host;
    if (this.inspection?.timeline !== game?.timeline) {
      this.inspection?.dispose();
      this.inspection = game && new Inspection(this.host, game, this.refresh);
    }
    if (this.picture?.stage !== stage) {
      this.picture?.dispose();
      this.picture = stage && new Picture(stage, this.host.redraw);
    }
  }
}
