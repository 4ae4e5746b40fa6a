import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Camera, Heading, InputError, shapeCloth, type ViewContext, Wave } from 'babylon-arcade';
import { Flag } from '../flag.ts';
import type { LoopFrame } from './loop.ts';
import { type Photo, straightened } from './photo.ts';
import type { Scenery } from './scenery.ts';

const SAMPLES = 4;

export interface Sitting {
  readonly width: number;
  readonly height: number;
  /** Leaves out the backdrop. */
  readonly isTransparent: boolean;
}

export interface Studio {
  /** A photo of the flag, moved on from where it was when the studio opened. */
  shoot(frame: LoopFrame): Promise<Photo>;
  close(): void;
}

/**
 * Photographs the flag off screen, from where the player sees it. The wind, the clouds and the camera stay as they are
 * now, while the game plays on: each frame that it draws puts the meshes back.
 */
export function openStudio(context: ViewContext, scenery: Scenery, { width, height, isTransparent }: Sitting): Studio {
  const { scene, world, signal } = context;
  const flag = world.find(Flag, Wave, Heading);
  const cloth = flag === undefined ? undefined : context.nodeOf(flag);
  if (flag === undefined || !(cloth instanceof Mesh)) throw new InputError('There is no flag to save.');
  const wave = world.get(flag, Wave);
  const { angle } = world.get(flag, Heading);
  const { look } = scenery;

  const props = [cloth, scenery.pole].filter((mesh) => mesh !== undefined);
  const camera = copyCamera(context, width / height);
  const film = new RenderTargetTexture('studio', { width, height }, scene, { samples: SAMPLES });
  film.activeCamera = camera;
  film.renderList = isTransparent ? props : [scenery.backdrop.mesh, ...props];
  film.clearColor = new Color4(0, 0, 0, 0);

  return {
    async shoot({ phase, turn }) {
      signal.throwIfAborted();
      if (cloth.isDisposed()) throw new InputError('The flag changed while it was being saved. Please save it again.');
      const { positions, normals } = shapeCloth({ ...wave, phase: wave.phase + phase }, look);
      cloth.updateVerticesData('position', positions).updateVerticesData('normal', normals);
      for (const prop of props) {
        prop.rotation.y = angle + turn;
        prop.computeWorldMatrix(true);
      }
      scenery.backdrop.drift(wave.phase);
      film.render();
      const pixels = new Uint8Array(4 * width * height);
      await film.readPixels(0, 0, pixels);
      return straightened({ width, height, pixels });
    },
    close() {
      film.dispose();
      camera.dispose();
    },
  };
}

/** With the world's own lens, in the shape of the photo and not of the window. */
function copyCamera({ camera, scene, world }: ViewContext, aspect: number): TargetCamera {
  const copy = new TargetCamera('studio', camera.position.clone(), scene, false);
  const lens = world.find(Camera);
  copy.rotation.copyFrom(camera.rotation);
  const { fov, near, far } = lens === undefined ? Camera.defaults : world.get(lens, Camera);
  copy.freezeProjectionMatrix(Matrix.PerspectiveFovRH(fov, aspect, near, far));
  return copy;
}
