import { type DecodedPng, decode } from 'fast-png';
import { unzlibSync, zlibSync } from 'fflate';
import { checkSides, damaged, type Picture } from './picture.ts';

/** The samples of one row, a number each, however they were packed. */
function samplesOfRow({ data, width, channels, depth }: DecodedPng, row: number): ArrayLike<number> {
  if (depth >= 8) return data.subarray(row * width * channels, (row + 1) * width * channels);
  const first = row * Math.ceil((width * depth) / 8);
  const samples = new Uint8Array(width);
  for (let x = 0, bit = 0; x < width; x++, bit += depth) {
    samples[x] = (data[first + (bit >> 3)] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
  }
  return samples;
}

function fromRgb(samples: ArrayLike<number>): Uint8Array {
  const data = new Uint8Array((samples.length / 3) * 4).fill(255);
  for (let from = 0, to = 0; to < data.length; from += 3, to += 4) {
    data[to] = samples[from];
    data[to + 1] = samples[from + 1];
    data[to + 2] = samples[from + 2];
  }
  return data;
}

function fromRgba(samples: ArrayLike<number>): Uint8Array {
  const data = new Uint8Array(samples);
  for (let at = 3; at < data.length; at += 4) {
    if (data[at] === 255) continue;
    for (let channel = at - 3; channel < at; channel++) data[channel] = (data[channel] * data[at]) / 255 + 0.5;
  }
  return data;
}

function toPicture(png: DecodedPng): Picture {
  const { width, height, channels, transparency: clear } = png;
  // Most files are of these two kinds, for which the general way takes several times as long.
  if (png.depth === 8 && channels === 3 && !clear) return { width, height, data: fromRgb(png.data) };
  if (png.depth === 8 && channels === 4) return { width, height, data: fromRgba(png.data) };
  // A true-colour file may suggest a palette that its pixels do not use.
  const palette = channels === 1 ? png.palette : undefined;
  const full = (1 << png.depth) - 1;
  const [green, blue] = channels >= 3 ? [1, 2] : [0, 0];
  const data = new Uint8Array(4 * width * height);
  const put = (at: number, r: number, g: number, b: number, opacity: number, toByte: number) => {
    data[at] = r * opacity * toByte + 0.5;
    data[at + 1] = g * opacity * toByte + 0.5;
    data[at + 2] = b * opacity * toByte + 0.5;
    data[at + 3] = 255 * opacity + 0.5;
  };
  for (let y = 0, to = 0; y < height; y++) {
    const row = samplesOfRow(png, y);
    for (let at = 0; at < row.length; at += channels, to += 4) {
      if (palette) {
        const entry = palette[row[at]];
        put(to, entry[0], entry[1], entry[2], entry.length > 3 ? entry[3] / 255 : 1, 1);
      } else if (!clear || row[at] !== clear[0] || row[at + green] !== clear[green] || row[at + blue] !== clear[blue]) {
        const opacity = channels % 2 === 0 ? row[at + channels - 1] / full : 1;
        put(to, row[at], row[at + green], row[at + blue], opacity, 255 / full);
      }
    }
  }
  return { width, height, data };
}

/** fast-png takes each pixel of an interlaced file to fill whole bytes, so packed ones are decoded pass by pass. */
function decodePacked(bytes: Uint8Array, width: number, height: number): Picture {
  const pixels = new Uint32Array(width * height);
  for (const { file, left, top, across, down } of splitPasses(bytes, width, height)) {
    const pass = toPicture(decode(file));
    new Uint32Array(pass.data.buffer).forEach((pixel, i) => {
      pixels[(top + Math.floor(i / pass.width) * down) * width + left + (i % pass.width) * across] = pixel;
    });
  }
  return { width, height, data: new Uint8Array(pixels.buffer) };
}

export function decodePng(bytes: Uint8Array): Picture {
  if (String.fromCharCode(...bytes.subarray(HEADER.name, HEADER.width)) !== 'IHDR' || bytes.length < HEADER.end) {
    throw damaged('PNG');
  }
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const width = header.getUint32(HEADER.width);
  const height = header.getUint32(HEADER.height);
  checkSides(width, height);
  if (width * height === 0) throw damaged('PNG');
  try {
    if (bytes[HEADER.interlace] === 1 && bytes[HEADER.depth] < 8) return decodePacked(bytes, width, height);
    return toPicture(decode(bytes, { checkCrc: true }));
  } catch {
    throw damaged('PNG');
  }
}

/** Byte offsets in a PNG file of its header chunk's fields. */
const HEADER = { name: 12, width: 16, height: 20, depth: 24, interlace: 28, end: 33 };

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
function splitPasses(bytes: Uint8Array, width: number, height: number) {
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
