import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { type ClothLook, type ViewContext, Wave } from 'babylon-arcade';
import { Flag } from '../components.ts';
import { isOnPole } from '../controls.ts';
import { framingOf } from '../framing.ts';
import { LOOKS, lookName } from '../looks.ts';
import { addBackdrop, type Backdrop } from './backdrop.ts';
import { fitted, type Picture } from './picture.ts';
import { addPole, type Pole } from './pole.ts';

/** The sun stands high, to the left of the first view and behind it, so that it rakes across the waves. */
const SUNSHINE = new Vector3(0.6, -0.5, -0.62);

/** All that stands around the cloth, and the picture on it. */
export class Scenery {
  look: ClothLook & Required<Pick<ClothLook, 'size'>>;
  readonly #context: ViewContext;
  readonly backdrop: Backdrop;
  readonly pole: Pole | undefined;
  /** The newest look that was asked for. An older one may finish loading after it. */
  #wanted: ClothLook | undefined;

  constructor(context: ViewContext) {
    const { world, sun, ambient } = context;
    sun.direction = SUNSHINE.clone();
    sun.diffuse.set(1, 0.95, 0.84);
    sun.intensity = 0.52;
    ambient.diffuse.set(0.95, 0.98, 1.08);
    ambient.groundColor.set(0.74, 0.8, 0.9);
    ambient.intensity = 0.6;

    this.#context = context;
    this.look = LOOKS[lookName(world)];
    this.backdrop = addBackdrop(context);
    this.pole = isOnPole(world) ? addPole(context) : undefined;
    this.pole?.rig(this.look.size[1]);
  }

  /** Flies the player's picture in its own proportions, or without one, the arcade's emblem. */
  async fly(picture?: Picture): Promise<void> {
    const name = lookName(this.#context.world);
    const emblem = LOOKS[name];
    const own = picture && { cloth: new URL(picture.png), size: fitted(picture.proportions, emblem.size) };
    const look = { ...emblem, ...own };
    this.#wanted = look;
    await this.#context.setLook(name, look);
    if (this.#wanted !== look) return;
    this.look = look;
    this.pole?.rig(this.look.size[1]);
  }

  draw(): void {
    const { world, camera } = this.#context;
    const flag = world.find(Flag, Wave);
    this.backdrop.drift(flag === undefined ? 0 : world.columns(Wave).phase[flag]);
    if (flag !== undefined) {
      const { x, y, z, angle } = this.#context.poseOf(flag);
      this.pole?.mesh.position.set(x, y, z);
      this.pole?.mesh.rotation.set(0, angle, 0);
    }

    // The world knows nothing of the player's picture, and frames a flag of the usual size.
    const usual = framingOf(world);
    const { targetX, targetY, targetZ } = framingOf(world, this.look.size);
    camera.position.addInPlaceFromFloats(targetX - usual.targetX, targetY - usual.targetY, targetZ - usual.targetZ);
  }
}
