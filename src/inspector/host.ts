import type { Clock, Game } from '../game/index.ts';
import type { Stage } from '../render/index.ts';

/** What the page gives the inspector. */
export interface InspectorHost {
  /** This and `stage` change when the scene does. */
  readonly game: Game | undefined;
  readonly stage: Stage | undefined;
  readonly clock: Clock | undefined;
  /** Whether time stands still, by the clock or behind a screen. */
  readonly isPaused: boolean;
  pause(): void;
  /** From the past, the page runs the recorded inputs, and pauses at their end. */
  resume(): void;
  /** Runs ticks as playing would, paused or not. */
  step(ticks: number): void;
  /** Calls back in every drawn frame, with its length, once the looks and the camera are placed. Returns how to stop. */
  onFrame(listener: (milliseconds: number) => void): () => void;
  /** Asks for the next frame to be drawn, though the game stands still. */
  redraw(): void;
  /** As if they had been dropped on the page. */
  openFiles(files: readonly File[]): void;
  stats(): { drawCalls: number; meshes: number; materials: number; textures: number };
  close(): void;
}
