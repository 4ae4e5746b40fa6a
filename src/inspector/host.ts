import type { Game } from '../game/game.ts';
import type { Stage } from '../render/stage.ts';

/** What the page gives the inspector. */
export interface InspectorHost {
  /** This and `stage` change when the scene does. */
  readonly game: Game | undefined;
  readonly stage: Stage | undefined;
  /**
   * The inspector writes these. While `again` is true and the game is in the past, the page runs the recorded inputs,
   * and pauses at their end.
   */
  readonly playback: { paused: boolean; speed: number; again: boolean };
  /** Runs ticks as playing would, paused or not: recorded ones as `again` says, or else with the keys held now. */
  step(ticks: number): void;
  /** Calls back in every drawn frame, with its length, once the looks and the camera are placed. Returns how to stop. */
  onFrame(listener: (milliseconds: number) => void): () => void;
  /** Asks for the next frame to be drawn, though the game stands still. */
  redraw(): void;
  download(file: File): void;
  stats(): { drawCalls: number; meshes: number; materials: number; textures: number };
  close(): void;
}
