// Seamless stonework, as pictures in which what stands out is bright and what lies deep is dark.
// All lengths are in tiles, and a picture repeats after `period` of them.
import { writeFileSync } from 'node:fs';
import jpeg from 'jpeg-js';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';

const PIXELS_PER_TILE = 512;
const JPEG_QUALITY = 76;
const LATTICE = 512;
const MOSS = [0.46, 0.56, 0.34];

const generator = mersenne(1);
const random = () => uniformFloat64(generator);
const lattice = Float32Array.from({ length: LATTICE * LATTICE }, random);

export const mix = (from, to, share) => from + (to - from) * share;

export function smoothstep(from, to, value) {
  const share = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return share * share * (3 - 2 * share);
}

/** From -0.5 to 0.5, with about `across` by `down` bumps to a tile, and finer ones on those. */
export function noise({ x, y, period }, across, down = across, octaves = 3) {
  const [column, row] = [Math.floor(x * across), Math.floor(y * down)];
  const at = (i, j) =>
    lattice[((j % (period * down)) * LATTICE + (i % (period * across)) + 97 * across) % lattice.length];
  const along = (j) => mix(at(column, j), at(column + 1, j), smoothstep(0, 1, x * across - column));
  const coarse = mix(along(row), along(row + 1), smoothstep(0, 1, y * down - row)) - 0.5;
  return octaves === 1 ? coarse : mix(coarse, noise({ x, y, period }, 2 * across, 2 * down, octaves - 1), 0.42);
}

/** Lays rows of blocks, each row given as [height, blocks to the period]. Returns what finds the block at a point. */
export function lay(period, rows) {
  let top = 0;
  const courses = rows.map(([height, count]) => {
    const joints = Array.from({ length: count }, (_, index) => ((index + 0.5 * random()) * period) / count);
    const blocks = joints.map((left, index) => {
      const width = (joints[index + 1] ?? joints[0] + period) - left;
      return { left, width, top, height, tone: random(), tiltX: random() - 0.5, tiltY: random() - 0.5 };
    });
    top += height;
    return { bottom: top, blocks, shift: random() * period };
  });
  return ({ x, y }) => {
    const { blocks, shift } = courses.find(({ bottom }) => y < bottom) ?? courses.at(-1);
    const along = ((x + shift) % period) + blocks[0].left;
    const block = blocks.findLast(({ left }) => left <= along);
    const [across, down] = [along - block.left, y - block.top];
    return { ...block, across: across - block.width / 2, down: down - block.height / 2 };
  };
}

/** How far a point lies inside its block, whose corners are worn round. */
function depthIn({ across, down, width, height, tone }) {
  const radius = 0.014 + 0.02 * tone;
  const [x, y] = [Math.abs(across) - width / 2 + radius, Math.abs(down) - height / 2 + radius];
  return radius - Math.hypot(Math.max(x, 0), Math.max(y, 0)) - Math.min(Math.max(x, y), 0);
}

/** The brightness of a block's chiselled face, with its chips, cracks and pits, or of the mortar around it. */
export function weathered(point, block) {
  const depth = depthIn(block) + 0.014 * noise(point, 22, 22, 4) - 0.05 * Math.max(0, noise(point, 7) - 0.14);
  const own = { ...point, y: point.y + 3 * block.tone };
  const layers = noise(own, 5, 9, 4);
  const flakes = 0.06 * (smoothstep(0, 0.012, layers) + smoothstep(0.13, 0.142, layers) - 1);
  const fault = block.across - block.tiltY * (0.3 * block.width + 2 * block.down) + 0.05 * noise(own, 24);
  const crack = block.tone < 0.22 ? smoothstep(0.0035, 0.0005, Math.abs(fault)) : 0;
  const pits = smoothstep(0.3, 0.42, noise(point, 70, 70, 2));
  const tilt = 0.16 * ((block.tiltX * block.across) / block.width + ((block.tiltY - 0.6) * block.down) / block.height);
  const grain = 0.26 * noise(own, 14, 14, 5) + 0.1 * noise(point, 110, 110, 2);
  const face = (0.58 + 0.26 * block.tone + tilt + flakes + grain) * (1 - 0.55 * crack) * (1 - 0.25 * pits);
  const mortar = 0.2 + 0.12 * noise(point, 90);
  return mix(mortar, face * mix(0.66, 1, smoothstep(0, 0.022, depth)), smoothstep(0.001, 0.005, depth));
}

/** A grey stone's colour. Moss grows first where it is dark, and over more of it as `damp` goes from 0 to 1. */
export function mossy(point, grey, damp) {
  const growth = noise(point, 3, 3, 5) + 0.16 * noise(point, 60) + 0.6 * damp - 0.45 * grey;
  const tuft = 0.72 + 0.6 * noise(point, 80);
  return MOSS.map((moss) => mix(grey, moss * tuft, 0.75 * smoothstep(0.06, 0.15, growth)));
}

export function save(url, period, tilesDown, colorAt) {
  const [width, height] = [period * PIXELS_PER_TILE, tilesDown * PIXELS_PER_TILE];
  const data = new Uint8ClampedArray(width * height * 4);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const point = { x: (pixel % width) / PIXELS_PER_TILE, y: Math.floor(pixel / width) / PIXELS_PER_TILE, period };
    data.set(
      colorAt(point).map((channel) => 255 * channel),
      pixel * 4,
    );
  }
  writeFileSync(url, jpeg.encode({ width, height, data }, JPEG_QUALITY).data);
}
