import { signal } from '@preact/signals';
import type { ViewContext } from 'babylon-arcade';
import { pickFiles } from 'babylon-arcade/view';
import { type Picture, readPicture, storedPicture } from './picture.ts';
import type { FileKind } from './save.ts';
import type { Scenery } from './scenery.ts';

const PICTURE_KEY = 'picture';

/** What the player does with the flag: puts a picture on it, and saves it. */
export class FlagTools {
  readonly hasOwnPicture = signal(false);
  readonly isTransparent = signal(false);
  /** The file that is being made, and the share of it that is done. */
  readonly saving = signal<{ readonly kind: FileKind; readonly fraction: number } | undefined>(undefined);
  readonly #context: ViewContext;
  readonly #scenery: Scenery;
  /** Counts changes of picture, so that the last one wins however long an earlier one takes to read. */
  #changes = 0;

  constructor(context: ViewContext, scenery: Scenery) {
    this.#context = context;
    this.#scenery = scenery;
  }

  /** Flies the picture of the last visit. If that cannot be read, the emblem stays. */
  async restore(): Promise<void> {
    const picture = storedPicture(await this.#context.storage.get(PICTURE_KEY));
    if (picture)
      await this.#fly(picture).catch(() => this.#context.notify(new Error('Your last picture could not be read.')));
  }

  /** Tells the player if the work fails. */
  attempt(work: Promise<void>): void {
    work.catch((error: Error) => this.#context.signal.aborted || this.#context.notify(error));
  }

  pickPicture(): void {
    pickFiles(([file]) => this.attempt(this.changePicture(file)), 'image/*');
  }

  /** Without a file, goes back to the emblem. */
  async changePicture(file?: File): Promise<void> {
    const change = ++this.#changes;
    const picture = file && (await readPicture(file));
    if (change !== this.#changes || this.#context.signal.aborted) return;
    await this.#fly(picture);
    if (change === this.#changes) await this.#context.storage.set(PICTURE_KEY, picture);
  }

  async save(kind: FileKind): Promise<void> {
    if (this.saving.value) return;
    const progress = (fraction: number): void => {
      this.saving.value = { kind, fraction };
    };
    progress(0);
    if (kind === 'gif') this.#context.notify('Making the GIF…');
    try {
      // A picture that has just been changed has no mesh until it is drawn.
      const drawn = new Promise((resolve) => this.#context.scene.onAfterRenderObservable.addOnce(resolve));
      const [{ save }] = await Promise.all([import('./save.ts'), drawn]);
      const name = await save(this.#context, this.#scenery, kind, this.isTransparent.value, progress);
      this.#context.notify(`Saved ${name}.`);
    } catch (error) {
      if (!this.#context.signal.aborted) throw error;
    } finally {
      this.saving.value = undefined;
    }
  }

  async #fly(picture?: Picture): Promise<void> {
    await this.#scenery.fly(picture);
    this.hasOwnPicture.value = picture !== undefined;
  }
}
