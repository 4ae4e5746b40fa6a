import type { ClothLook, ViewContext } from 'babylon-arcade';
import { LOOKS, lookName } from '../flag.ts';
import { fitted, type Picture } from './picture.ts';

/** A cloth look whose size is stated. */
export type FlagLook = ClothLook & Required<Pick<ClothLook, 'size'>>;

/** Flies the player's picture in its own proportions, or without one, the arcade's emblem. Resolves to the new look. */
export async function hoist(context: ViewContext, picture?: Picture): Promise<FlagLook> {
  const name = lookName(context.world);
  const emblem = LOOKS[name];
  const look = picture
    ? { ...emblem, cloth: new URL(URL.createObjectURL(picture.png)), size: fitted(picture.proportions, emblem.size) }
    : emblem;
  try {
    await context.setLook(name, look);
    return look;
  } finally {
    if (picture) URL.revokeObjectURL(look.cloth.href);
  }
}
