import { DOMParser, type Document } from '@xmldom/xmldom';
import { InputError, messageOf } from '../ecs/index.ts';

const MAX_ELEMENTS = 500_000;

function checkCount(text: string, format: string): void {
  const opening = /<[^/]/g;
  for (let count = 0; opening.test(text); count++) {
    if (count > MAX_ELEMENTS) {
      throw new InputError(`The ${format} file has over 500,000 elements, the limit. Save only the loop.`);
    }
  }
}

/** Parses XML alike in Node and the page. Nothing is fetched, and no entity of the file's own is expanded. */
export function parseXml(bytes: Uint8Array, format: string, adviceIfDamaged: string): Document {
  const text = new TextDecoder().decode(bytes).trim();
  checkCount(text, format);
  try {
    // What the parser can pass over, such as a bare & in a name, does the road no harm. It throws for the rest.
    return new DOMParser({ onError: () => {} }).parseFromString(text, 'text/xml');
  } catch (error) {
    const cause = messageOf(error).split('\n')[0].slice(0, 80);
    throw new InputError(`The ${format} file is damaged or incomplete (${cause}). ${adviceIfDamaged}`);
  }
}
