import type { LookDefinition, MeshData } from 'babylon-arcade';
import { TILE } from './room.ts';

/** Its centre, its size, and how bright it is beside the look's tint. +x is ahead. */
type Box = readonly [x: number, y: number, z: number, length: number, height: number, width: number, shade?: number];

/** Each face of a cube, as its corners anticlockwise. A corner's bits are its x, y and z. */
const FACES = ['1375', '0462', '2673', '0154', '4576', '0231'];

/** One mesh of boxes, so that all things of a kind are one draw call. */
function boxes(...parts: Box[]): MeshData {
  const corners = parts.flatMap(([x, y, z, length, height, width, shade = 1]) =>
    [...FACES.join('')].map(Number).map((bits) => ({
      place: [
        x + (bits & 1 ? 0.5 : -0.5) * length,
        y + (bits & 2 ? 0.5 : -0.5) * height,
        z + (bits & 4 ? 0.5 : -0.5) * width,
      ],
      color: [shade, shade, shade, 1],
    })),
  );
  return {
    positions: corners.flatMap(({ place }) => place),
    colors: corners.flatMap(({ color }) => color),
    indices: corners.flatMap((_, at) => (at % 4 ? [] : [at, at + 1, at + 2, at, at + 2, at + 3])),
  };
}

/** A box, and its mirror image on the other side. */
const pair = (...[x, y, z, ...rest]: Box): Box[] => [
  [x, y, z, ...rest],
  [x, y, -z, ...rest],
];

const HEAD: Box[] = [
  [0, 0.1, 0, 0.7, 0.5, 0.7],
  [0.27, 0.22, 0, 0.22, 0.3, 0.6, 0.1],
];
const LEGS = [-0.27, 0, 0.27].flatMap((x) => pair(x, -0.15, 0.47, 0.12, 0.3, 0.26, 0.5));
const TRACKS = pair(0, -0.1, 0.42, 0.95, 0.26, 0.22, 0.3);
const crawler = { mesh: boxes(...HEAD, ...LEGS, ...pair(0.5, -0.05, 0.22, 0.35, 0.1, 0.1, 0.7)), glow: 0.25 };
const enemy = (...parts: Box[]) => ({ mesh: boxes(...HEAD, ...parts), glow: 0.25 });

export const looks: Record<string, LookDefinition> = {
  'arena.hero': { model: new URL('../../../assets/arena/hero.glb', import.meta.url), tinted: ['suit'] },
  'arena.blaster': { mesh: boxes([0, 0, 0, 0.5, 0.22, 0.2, 0.3], [0.35, 0.02, 0, 0.35, 0.13, 0.13]), glow: 0.3 },
  'arena.tile': { mesh: boxes([0, -0.12, 0, TILE - 0.07, 0.2, TILE - 0.07], [0, -0.2, 0, TILE, 0.2, TILE, 0.7]) },
  'arena.wall': {
    mesh: boxes(
      [0, 0, 0, TILE, 1.6, TILE, 1.3],
      [0, 1, 0, TILE - 0.1, 0.2, TILE - 0.1, 0.8],
      [0, 1.1, 0, 0.9, 0.1, 0.9, 0.6],
    ),
  },
  'arena.trim': { mesh: boxes([0, 0.85, 0, TILE + 0.02, 0.1, TILE + 0.02]), glow: 0.8 },
  'arena.crawler': crawler,
  'arena.mite': crawler,
  'arena.darter': enemy([0.6, 0, 0, 0.7, 0.14, 0.14], ...pair(-0.3, 0.1, 0.5, 0.7, 0.08, 0.35, 0.6)),
  'arena.gunner': enemy(...TRACKS, [-0.1, 0.45, 0, 0.4, 0.25, 0.4, 0.8], [0.35, 0.48, 0, 0.7, 0.14, 0.14, 0.35]),
  'arena.splitter': enemy(...LEGS, [-0.2, 0.45, 0, 0.3, 0.3, 0.3, 0.8], ...pair(-0.1, 0.3, 0.36, 0.3, 0.3, 0.3, 0.8)),
  'arena.warden': enemy(
    ...TRACKS,
    ...pair(0.2, 0.2, 0.45, 0.8, 0.16, 0.16, 0.6),
    ...pair(-0.15, 0.5, 0.22, 0.12, 0.4, 0.12),
  ),
  'arena.eyes': { mesh: boxes(...pair(0.33, 0.3, 0.15, 0.14, 0.17, 0.14)), glow: 1 },
  'arena.kit': { mesh: boxes([0, 0, 0, 0.8, 0.26, 0.26], [0, 0, 0, 0.26, 0.26, 0.8]), color: 0x7dffb0, glow: 0.8 },
  'arena.shot': { shape: 'sphere', size: [0.9, 0.2, 0.2], color: 0xaef4ff, glow: 1 },
  'arena.orb': { shape: 'sphere', size: 0.5, color: 0xff5a8a, glow: 1 },
  'arena.ring': { shape: 'ring', glow: 1 },
  'arena.gem': { shape: 'gem', size: [1, 1.6, 1], glow: 0.2 },
  'arena.text': { text: '', size: 0.8, onTop: true },
};
