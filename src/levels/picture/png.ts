import { type DecodedPng, decode } from 'fast-png';
import { checkSides, damaged, type Picture } from './picture.ts';
import { HEADER, splitPasses } from './png-passes.ts';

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
