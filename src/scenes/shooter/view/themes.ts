import type { Block } from './blocks.ts';
import { type Between, harbour, monoliths, rift } from './lands.ts';

type Triple = readonly [number, number, number];

/** How a stage looks. The names in `colors` and `vectors` are the shaders' uniforms. */
export interface Theme {
  readonly land: (between: Between) => Block[];
  readonly streak: number;
  readonly colors: Record<'zenith' | 'haze' | 'sunlight' | 'deep' | 'vein' | 'accent' | 'underglow', number>;
  /** `grain` is how often the clouds repeat across and along the land (whole numbers), and the veins' width. */
  readonly vectors: Record<'sun' | 'cover' | 'grain', Triple>;
}

export const THEMES: readonly Theme[] = [
  {
    land: harbour,
    streak: 0x22506b,
    colors: {
      zenith: 0x060a1e,
      haze: 0x143a54,
      sunlight: 0x9cc4d6,
      deep: 0x06122a,
      vein: 0x0f3350,
      accent: 0xa8843f,
      underglow: 0x020a12,
    },
    vectors: { sun: [0.2, -0.29, 0.036], cover: [0, 0, 0], grain: [4, 12, 0.07] },
  },
  {
    land: rift,
    streak: 0x63302a,
    colors: {
      zenith: 0x14060f,
      haze: 0x4f1a1c,
      sunlight: 0x87301c,
      deep: 0x14080c,
      vein: 0x631708,
      accent: 0xc2491a,
      underglow: 0x541605,
    },
    vectors: { sun: [0, -0.39, 0.135], cover: [0, 0, 0], grain: [5, 4, 0.06] },
  },
  {
    land: monoliths,
    streak: 0x41307a,
    colors: {
      zenith: 0x030209,
      haze: 0x221344,
      sunlight: 0xe6d2ff,
      deep: 0x070516,
      vein: 0x1f1248,
      accent: 0x4a2c9e,
      underglow: 0x0d0524,
    },
    vectors: { sun: [0, -0.335, 0.075], cover: [0, -0.335, 0.072], grain: [3, 2, 0.22] },
  },
];
