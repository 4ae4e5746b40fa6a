import type { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import type { Engine } from '@babylonjs/core/Engines/engine.js';
import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight.js';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Scene } from '@babylonjs/core/scene.js';
import type { Entity } from '../ecs/component.ts';
import type { GameWorld } from '../ecs/game-world.ts';
import type { LookDefinition, Sky } from '../ecs/looks/index.ts';
import type { Frame, Pose } from '../ecs/view.ts';
import { CameraRig } from './camera-rig.ts';
import { Painters } from './painters.ts';
import { createParticles } from './particles.ts';
import { Poses } from './poses.ts';
import { addSky } from './sky.ts';

export interface StageSettings {
  readonly world: GameWorld;
  readonly looks: Readonly<Record<string, LookDefinition>>;
  readonly sky?: Sky;
  /** A look could not be loaded or drawn during play. */
  onError(error: unknown): void;
}

/** The render system: one Babylon scene that shows one world. It only reads the world, and owns all that it draws with. */
export class Stage {
  readonly scene: Scene;
  readonly canvas: HTMLCanvasElement;
  readonly camera: TargetCamera;
  readonly sun: DirectionalLight;
  readonly ambient: HemisphericLight;
  readonly painters: Painters;
  readonly #poses: Poses;
  readonly #rig: CameraRig;
  readonly #drawParticles: (frame: Frame) => void;
  #isCalm = false;

  constructor(engine: Engine, { world, looks, sky, onError }: StageSettings) {
    const scene = new Scene(engine);
    scene.useRightHandedSystem = true;
    // Input goes through the journal, so Babylon's own pointer handling would only cost time.
    scene.detachControl();
    addSky(scene, sky);
    this.scene = scene;
    this.canvas = engine.getRenderingCanvas() as HTMLCanvasElement;

    this.ambient = new HemisphericLight('ambient', Vector3.Up(), scene);
    this.ambient.intensity = 0.65;
    this.ambient.groundColor.setAll(0.45);
    this.sun = new DirectionalLight('sun', new Vector3(-0.45, -0.8, -0.4), scene);
    this.sun.intensity = 0.55;

    this.#poses = new Poses(world);
    const context = {
      scene,
      sun: this.sun,
      ambient: this.ambient,
      world,
      poses: this.#poses,
      isCalm: () => this.#isCalm,
    };
    this.#rig = new CameraRig(context);
    this.camera = this.#rig.camera;
    this.painters = new Painters(context, looks, onError);
    this.#drawParticles = createParticles(scene);
  }

  /** Call before the last tick of a frame, so that the frame can be drawn between that tick and the one before. */
  beforeTick(): void {
    this.#poses.remember();
    this.#rig.remember();
  }

  afterTick(): void {
    this.#poses.noteTeleports();
  }

  poseOf(entity: Entity): Pose {
    return this.#poses.of(entity);
  }

  /** Brings the camera and all meshes in line with the world. */
  sync(frame: Frame, mayShake: boolean): void {
    if (frame.jumped) this.#poses.forget();
    this.#isCalm = !mayShake;
    this.#poses.fraction = frame.fraction;
    this.#rig.place(frame, mayShake);
    this.painters.paint(frame);
    this.#drawParticles(frame);
  }

  dispose(): void {
    this.scene.dispose();
  }
}
