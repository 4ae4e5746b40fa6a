import { unzlibSync, zlibSync } from 'fflate';

/** Byte offsets in a PNG file of its header chunk's fields. */
export const HEADER = { name: 12, width: 16, height: 20, depth: 24, interlace: 28, end: 33 };

/** A chunk's length, name and checksum. */
const CHUNK_OVERHEAD = 12;

/** The first pixel and the steps of each of the seven passes of an interlaced file. */
const PASSES = [
  { left: 0, top: 0, across: 8, down: 8 },
  { left: 4, top: 0, across: 8, down: 8 },
  { left: 0, top: 4, across: 4, down: 8 },
  { left: 2, top: 0, across: 4, down: 4 },
  { left: 0, top: 2, across: 2, down: 4 },
  { left: 1, top: 0, across: 2, down: 2 },
  { left: 0, top: 1, across: 1, down: 2 },
];

function join(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** A chunk whose checksum is left at zero. */
function chunk(name: string, content: Uint8Array = new Uint8Array()): Uint8Array {
  const bytes = join([new Uint8Array(4), new TextEncoder().encode(name), content, new Uint8Array(4)]);
  new DataView(bytes.buffer).setUint32(0, content.length);
  return bytes;
}

/** Each pass of an interlaced file with one channel, as a plain PNG file of its own. */
export function splitPasses(bytes: Uint8Array, width: number, height: number) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const head = [bytes.subarray(0, HEADER.end)];
  const compressed: Uint8Array[] = [];
  for (let at = HEADER.end, name = ''; name !== 'IEND'; ) {
    const end = at + view.getUint32(at) + CHUNK_OVERHEAD;
    name = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (name === 'IDAT') compressed.push(bytes.subarray(at + 8, end - 4));
    if (name === 'PLTE' || name === 'tRNS') head.push(bytes.subarray(at, end));
    at = end;
  }
  const rows = unzlibSync(join(compressed));
  let used = 0;
  return PASSES.filter(({ left, top }) => left < width && top < height).map((pass) => {
    const passWidth = Math.ceil((width - pass.left) / pass.across);
    const passHeight = Math.ceil((height - pass.top) / pass.down);
    const size = passHeight * (1 + Math.ceil((passWidth * bytes[HEADER.depth]) / 8));
    const file = join([
      ...head,
      chunk('IDAT', zlibSync(rows.subarray(used, used + size), { level: 0 })),
      chunk('IEND'),
    ]);
    used += size;
    const header = new DataView(file.buffer);
    header.setUint32(HEADER.width, passWidth);
    header.setUint32(HEADER.height, passHeight);
    header.setUint8(HEADER.interlace, 0);
    return { ...pass, file };
  });
}
