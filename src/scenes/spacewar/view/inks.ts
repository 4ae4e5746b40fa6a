/** How a stroke looks: 0xRRGGBB, and half the width of its bright core in units. */
export interface Ink {
  readonly color: number;
  readonly width: number;
}

/** By side. */
export const HULLS: readonly Ink[] = [
  { color: 0x4fe0ff, width: 1.2 },
  { color: 0xffb02e, width: 1.2 },
];
export const WARHEADS = HULLS.map(({ color }): Ink => ({ color, width: 2.4 }));

export const WHITE: Ink = { color: 0xffffff, width: 1.1 };
export const SUN_CORE: Ink = { color: 0xfff3d6, width: 9 };
export const FLAME: Ink = { color: 0xff7a45, width: 1.3 };
export const DANGER: Ink = { color: 0xff4d5e, width: 1.5 };
export const HYPERSPACE: Ink = { color: 0xb78cff, width: 1.2 };
export const STAR: Ink = { color: 0xbcd8ff, width: 1.1 };
export const SCOPE: Ink = { color: 0x3fe0b0, width: 1 };
