import type { Course } from 'babylon-arcade';
import { bale, bush, house, oak, type Prop, pine, poplar, rock } from './props.ts';

export interface Planting {
  readonly prop: Prop;
  readonly colours: readonly number[];
  /** The radius of its shadow, in units. */
  readonly shadow: number;
}

/** The country that a course runs through. A planting that is listed twice is twice as common. */
export interface Theme {
  /** The ground varies between these two. */
  readonly grass: readonly [number, number];
  readonly hilltop: number;
  readonly woods: readonly Planting[];
  readonly fields: readonly Planting[];
  /** The chance of a house on each plot beside the road. */
  readonly housing: number;
  /** The height of the far mountains, in units. Snow lies on high ones. */
  readonly mountains: number;
}

export const HOUSES = { prop: house, shadow: 6, colours: [0xfff1dc, 0xffd9a0, 0xf7b9a6, 0xcfe3f2, 0xfff8ee, 0xf2d06b] };

const PINES = { prop: pine, shadow: 2.6, colours: [0x1f7a55, 0x2a8c58, 0x1b6e5a] };
const OAKS = { prop: oak, shadow: 3, colours: [0x4fae45, 0x6cc04a, 0x3c9c4c] };
const BLOSSOM = { prop: oak, shadow: 3, colours: [0xffb3cf, 0xffd0e0] };
const MAPLES = { prop: oak, shadow: 3, colours: [0xf29a2e, 0xe8602f, 0xf5c63c, 0xd9482f] };
const POPLARS = { prop: poplar, shadow: 1.8, colours: [0x5aa843, 0x86bd45] };
const BUSHES = { prop: bush, shadow: 1.6, colours: [0x3f9e48, 0x62b84a] };
const ROCKS = { prop: rock, shadow: 2.1, colours: [0xa9adb8, 0xbfbdb8] };
const BALES = { prop: bale, shadow: 1.7, colours: [0xf0cd62] };

const THEMES = {
  farmland: {
    grass: [0x7fc24c, 0xaed05a],
    hilltop: 0xdcd06c,
    woods: [POPLARS, POPLARS, OAKS],
    fields: [BALES, BUSHES, POPLARS],
    housing: 0.04,
    mountains: 80,
  },
  autumn: {
    grass: [0x74b548, 0x9cc253],
    hilltop: 0xc4b45a,
    woods: [MAPLES, MAPLES, MAPLES, PINES],
    fields: [BUSHES, MAPLES, ROCKS],
    housing: 0.02,
    mountains: 150,
  },
  spring: {
    grass: [0x5fbd4e, 0x8fd45a],
    hilltop: 0xa9dc68,
    woods: [OAKS, OAKS, BLOSSOM, PINES],
    fields: [BUSHES, BUSHES, BLOSSOM, ROCKS],
    housing: 0.03,
    mountains: 130,
  },
  alpine: {
    grass: [0x4aa85a, 0x74c260],
    hilltop: 0xa5b1a4,
    woods: [PINES],
    fields: [ROCKS, ROCKS, PINES, BUSHES],
    housing: 0.015,
    mountains: 260,
  },
  town: {
    grass: [0x66b852, 0x8ccb5c],
    hilltop: 0x9ed167,
    woods: [OAKS, POPLARS],
    fields: [BUSHES, OAKS],
    housing: 0.75,
    mountains: 110,
  },
} satisfies Record<string, Theme>;

/** A bend is a street corner if the road turns by more than this many radians in its own width. */
const STREET_CORNER = 0.75;
const TOWN_CORNER_SHARE = 0.08;

/** Street corners make a town. Otherwise, the more a road winds, the higher the country. */
export function themeOf(course: Course): Theme {
  const bends = course.curvature.map((curvature) => Math.abs(curvature) * course.width);
  if (bends.filter((bend) => bend > STREET_CORNER).length > TOWN_CORNER_SHARE * bends.length) return THEMES.town;
  const winding = bends.reduce((sum, bend) => sum + bend) / bends.length;
  if (winding > 0.15) return THEMES.alpine;
  if (winding > 0.13) return THEMES.spring;
  return winding > 0.11 ? THEMES.autumn : THEMES.farmland;
}
