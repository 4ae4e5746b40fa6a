import type { Facets, Point } from './facets.ts';
import { blend } from './facets.ts';

/** Draws one thing at the facets' present placement. */
export type Prop = (facets: Facets, colour: number, random: () => number) => void;

const BARK = 0x7a5238;
const WINDOW = 0x35507a;
const ROOFS = [0xc8553d, 0xb0452f, 0x56607a];

function trunk(facets: Facets, height: number): void {
  facets.lathe(BARK, 4, [
    [0.45, -0.6],
    [0.28, height],
  ]);
}

export const pine: Prop = (facets, colour) => {
  trunk(facets, 2);
  facets.lathe(colour, 6, [
    [2.7, 1.5],
    [1.2, 4.4],
  ]);
  facets.lathe(blend(colour, 0xd8f090, 0.08), 6, [
    [2.1, 4],
    [0.8, 6.8],
  ]);
  facets.lathe(blend(colour, 0xd8f090, 0.16), 6, [
    [1.45, 6.4],
    [0, 9.6],
  ]);
};

export const oak: Prop = (facets, colour) => {
  trunk(facets, 2.8);
  facets.lathe(colour, 6, [
    [0, 2.1],
    [2.5, 3],
    [3.1, 4.9],
    [2, 6.9],
    [0, 7.5],
  ]);
};

export const poplar: Prop = (facets, colour) => {
  trunk(facets, 2);
  facets.lathe(colour, 5, [
    [0.3, 1.3],
    [1.5, 3.4],
    [1.2, 7.5],
    [0, 11],
  ]);
};

export const bush: Prop = (facets, colour) => {
  facets.lathe(colour, 5, [
    [1.2, -0.3],
    [1.5, 0.8],
    [0.9, 1.6],
    [0, 1.8],
  ]);
};

export const rock: Prop = (facets, colour, random) => {
  facets.lathe(colour, 5, [
    [2, -0.5],
    [1.5, 1 + random()],
    [0, 2.3],
  ]);
};

export const bale: Prop = (facets, colour) => {
  facets.lathe(colour, 7, [
    [1.5, -0.3],
    [1.5, 1.3],
    [0, 2.7],
  ]);
};

/** Its gables face along x, and its windows look out of all four walls. */
export const house: Prop = (facets, colour, random) => {
  const storeys = 1 + Math.floor(3 * random());
  const eaves = 0.8 + 2.6 * storeys;
  const roof = ROOFS[Math.floor(ROOFS.length * random())];
  facets.box(colour, [-4.5, 4.5], [-2, eaves], [-3.2, 3.2]);
  facets.box(0xe9dccb, [2, 2.9], [eaves, eaves + 3.4], [0.6, 1.5]);

  for (const side of [-1, 1]) {
    const turned = (...corners: Point[]) => corners.map(([x, y, z]): Point => [x * side, y, z * side]);
    const ridge = eaves + 2.7;
    facets.face(colour, turned([4.5, eaves, 3.2], [4.5, eaves, -3.2], [4.5, ridge, 0]));
    facets.face(roof, turned([-5, eaves - 0.4, 3.7], [5, eaves - 0.4, 3.7], [5, ridge, 0], [-5, ridge, 0]));
    for (let sill = 1.2; sill < eaves - 1; sill += 2.6) {
      const top = sill + 1.3;
      for (const x of [-3.3, -0.5, 2.3]) {
        facets.face(WINDOW, turned([x, sill, 3.25], [x + 1, sill, 3.25], [x + 1, top, 3.25], [x, top, 3.25]));
      }
      for (const z of [-1, 2]) {
        facets.face(WINDOW, turned([4.55, sill, z], [4.55, sill, z - 1], [4.55, top, z - 1], [4.55, top, z]));
      }
    }
  }
};
