import { encode } from 'fast-png';
import jpeg from 'jpeg-js';
import { expect, test } from 'vitest';
import { isCutOff } from '../../src/render/pictures.ts';

const image = { width: 16, height: 16, data: Uint8Array.from({ length: 1024 }, (_, i) => i * 37) };
const plainJpeg = [...jpeg.encode(image).data];
const thumbnail = [0xff, 0xe1, 0, 6, 0xff, 0xd8, 0xff, 0xd9];
const FILES = {
  PNG: [...encode(image)],
  JPEG: plainJpeg,
  'JPEG with a thumbnail': plainJpeg.toSpliced(2, 0, ...thumbnail),
  WebP: [...Buffer.from('RIFF'), 40, 0, 0, 0, ...Buffer.from('WEBP'), ...Array(36).fill(1)],
};
const bufferOf = (bytes) => Uint8Array.from(bytes).buffer;

test.each(Object.entries(FILES))(
  'a %s is cut off wherever it ends early, and not by bytes after its end',
  (_, bytes) => {
    expect([bytes, [...bytes, 1, 2, 3]].map(bufferOf).map(isCutOff)).toEqual([false, false]);
    for (let end = 8; end < bytes.length - 4; end++) expect(isCutOff(bufferOf(bytes.slice(0, end)))).toBe(true);
  },
);
