const bits = new DataView(new ArrayBuffer(8));

/** A running 64-bit checksum of numbers and texts. It tells states apart; it is no defence against forgery. */
export class Digest {
  #low = 0x243f6a88;
  #high = 0x13198a2e;

  word(word: number): void {
    this.#low = scramble(this.#low ^ word);
    this.#high = scramble(this.#high + this.#low) ^ word;
  }

  number(value: number): void {
    // Engines may give NaN any of many bit patterns.
    bits.setFloat64(0, Number.isNaN(value) ? Number.MAX_VALUE : value);
    this.word(bits.getInt32(0));
    this.word(bits.getInt32(4));
  }

  text(text: string): void {
    this.word(text.length);
    for (let i = 0; i < text.length; i++) this.word(text.charCodeAt(i));
  }

  words(): [number, number] {
    return [scramble(this.#low + this.#high), scramble(this.#high)];
  }

  hex(): string {
    return this.words()
      .map((word) => (word >>> 0).toString(16).padStart(8, '0'))
      .join('');
  }
}

/** Spreads every bit of a word over all the others, and maps no two words to one. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}
