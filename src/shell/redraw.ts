/** While a texture or shader is on its way, or after input that a view may have answered. */
const SOON_MILLISECONDS = 300;
/** Otherwise, for whatever a view changes unasked. */
const SELDOM_MILLISECONDS = 2000;

/** When a game that stands still is drawn again. Seldom, so that a paused page leaves the battery alone. */
export class Redraws {
  #drawn = { at: 0, setting: '' };
  /** The soonest that a frame has been asked for, in milliseconds after the last. */
  #asked = Infinity;

  now(): void {
    this.#asked = 0;
  }

  soon(): void {
    this.#asked = Math.min(this.#asked, SOON_MILLISECONDS);
  }

  /** `setting` stands for all but the game's time that the picture depends on. */
  isDue(setting: string, isSettled: boolean): boolean {
    const wait = Math.min(this.#asked, isSettled ? SELDOM_MILLISECONDS : SOON_MILLISECONDS);
    return performance.now() - this.#drawn.at >= wait || this.#drawn.setting !== setting;
  }

  /** Call just before a frame is drawn, so that the frame can ask for the next. */
  noteDrawing(setting: string): void {
    this.#drawn = { at: performance.now(), setting };
    this.#asked = Infinity;
  }
}
