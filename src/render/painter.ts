import type { DirectionalLight } from '@babylonjs/core/Lights/directionalLight.js';
import type { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Entity } from '../ecs/component.ts';
import type { GameWorld } from '../ecs/game-world.ts';
import type { Frame } from '../ecs/view.ts';
import type { Poses } from './poses.ts';

export interface PaintContext {
  readonly scene: Scene;
  readonly sun: DirectionalLight;
  readonly ambient: HemisphericLight;
  /** For reading only. */
  readonly world: GameWorld;
  readonly poses: Poses;
  /** Whether the player wants no shake and no flashes. */
  isCalm(): boolean;
}

/** Draws the entities that have one look. */
export interface Painter {
  /** Called every frame with all of them, in id order, also when there are none. The list is reused. */
  paint(entities: readonly Entity[], frame: Frame): void;
  nodeOf?(entity: Entity): TransformNode | undefined;
  /** Called when the look is replaced. When the game ends, disposing the scene is enough. */
  dispose(): void;
}

/** Rejects with an `InputError` that names the file if one cannot be loaded. */
export type PainterFactory<Look> = (look: Look, context: PaintContext) => Painter | Promise<Painter>;
