import { signal } from '@preact/signals';
import type { InspectorHost } from './host.ts';
import { Inspection } from './model/inspection.ts';
import { now } from './model/timings.ts';
import { type Overlay, Viewport } from './viewport/viewport.ts';

/** Values that change faster than this cannot be read anyway. */
const REDRAW_MS = 100;

/** Kept while the inspector is closed, so that it opens as it was left. */
export const preferences = { tab: 'Entities', overlays: new Set<Overlay>() };

/** What the Code tab shows: a system's source by its id, or a file of the player's. */
export const shownCode = signal<{ system?: string; file?: string; takesFocus?: boolean }>({});

/** An open inspector. It follows the page from game to game, and says when the panel must be drawn again. */
export class Inspector {
  readonly host: InspectorHost;
  inspection: Inspection | undefined;
  viewport: Viewport | undefined;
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

  dispose(): void {
    this.#stop();
    this.inspection?.dispose();
    this.viewport?.dispose();
    this.host.redraw();
  }

  #frame(milliseconds: number): void {
    this.#follow();
    const { inspection } = this;
    const hasTraced = inspection?.update(milliseconds);
    if (inspection) this.viewport?.draw(inspection, preferences.overlays);
    if (hasTraced || this.viewport?.showsBabylonInspector) this.host.redraw();

    // A still game may have no next frame to catch up in.
    if (!this.host.isPaused && now() - this.#panelDrawnAt < REDRAW_MS) return;
    this.#panelDrawnAt = now();
    this.#drawPanel();
  }

  #follow(): void {
    const { game, stage } = this.host;
    if (this.inspection?.timeline !== game?.timeline) {
      this.inspection?.dispose();
      this.inspection = game && new Inspection(this.host, game, this.refresh);
    }
    if (this.viewport?.stage !== stage) {
      this.viewport?.dispose();
      this.viewport = stage && new Viewport(stage, this.host.redraw);
    }
  }
}
