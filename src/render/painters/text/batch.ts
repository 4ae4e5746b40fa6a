import type { Scene } from '@babylonjs/core/scene.js';
import type { Batch } from '../context.ts';
import { type TextLine, TextPage } from './page.ts';

/** Bounds the memory, at 4 MB a page. Further different texts in one frame are not drawn. */
const MOST_PAGES = 16;

/** Any number of lines of text, listed anew for each frame, in one draw call for each page of different ones. */
export class TextBatch implements Batch {
  readonly #addPage: () => TextPage;
  readonly #pages: TextPage[] = [];
  #lines: TextLine[] = [];

  constructor(scene: Scene, onTop: boolean) {
    this.#addPage = () => new TextPage(scene, onTop);
    this.#pages.push(this.#addPage());
  }

  add(line: TextLine): void {
    this.#lines.push(line);
  }

  show(): void {
    const texts = new Set(this.#lines.map(({ text }) => text));
    const pageOf = new Map(Array.from(texts, (text) => [text, this.#pageFor(text, texts)]));
    for (const line of this.#lines) pageOf.get(line.text)?.add(line);
    for (const page of this.#pages) page.show();
    this.#lines = [];
  }

  /** Room is made by dropping texts that are no longer shown, before a page is added. */
  #pageFor(text: string, shown: ReadonlySet<string>): TextPage | undefined {
    const pages = this.#pages;
    const found =
      pages.find((page) => page.has(text)) ??
      pages.find((page) => page.write(text)) ??
      pages.find((page) => page.keepOnly(shown) && page.write(text));
    if (found || pages.length === MOST_PAGES) return found;
    const added = this.#addPage();
    pages.push(added);
    added.write(text);
    return added;
  }
}
