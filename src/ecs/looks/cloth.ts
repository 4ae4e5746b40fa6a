/** A picture on the waving mesh of an entity that has a `Wave`. */
export interface ClothLook {
  /** The picture. */
  readonly cloth: URL;
}
