import type { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import type { DirectionalLight } from '@babylonjs/core/Lights/directionalLight.js';
import type { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Entity } from './component.ts';
import type { EventMaker } from './event.ts';
import type { LookDefinition } from './looks/index.ts';
import type { Option, OptionValue } from './option.ts';
import type { ReadonlyWorld } from './world.ts';

/** How much the picture may cost. */
export type Quality = 'low' | 'medium' | 'high';

/** Where an entity is drawn: between its last two ticks. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** Its heading in radians, which is also Babylon's `rotation.y` for a mesh that points along +x. */
  readonly angle: number;
}

/** A plugin's own saved data. A value is plain data, which may hold typed arrays and `File`s. */
export interface PluginStorage {
  get(key: string): Promise<unknown>;
  /** Never rejects: if saving fails, the player is told once. `undefined` deletes the key. */
  set(key: string, value: unknown): Promise<void>;
}

/** What a view works with. All that it adds to `scene` or `overlay` is removed with them. */
export interface ViewContext {
  /** Right-handed. */
  readonly scene: Scene;
  /** Follows the world's `Camera`. A view may move it further in `draw`. */
  readonly camera: TargetCamera;
  readonly sun: DirectionalLight;
  readonly ambient: HemisphericLight;
  readonly world: ReadonlyWorld;
  /** Covers the picture, under the menus. It lets the pointer through, except on buttons, inputs and dialogs. */
  readonly overlay: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly storage: PluginStorage;
  /** Aborted when the view ends: pass it to `addEventListener`. */
  readonly signal: AbortSignal;
  /** It can change during play. */
  readonly quality: Quality;
  /** Whether the player wants no shake and no flashes. */
  readonly reducedMotion: boolean;
  /** Whether this game may set records: a person plays it, and it was never edited, rewound or replayed. */
  readonly isRanked: boolean;

  poseOf(entity: Entity): Pose;
  /** The node that draws an entity with a model, walls or cloth look. */
  nodeOf(entity: Entity): TransformNode | undefined;
  /** Draws a look another way in this game, as with the player's own picture. Rejects if it cannot be loaded. */
  setLook(name: string, look: LookDefinition): Promise<void>;
  /** Changes an option, as its control does: a live one through the journal, any other by starting again. */
  setOption<T extends OptionValue>(option: Option<T>, value: T): void;
  /** Plays a level file, as if it had been dropped. Resolves to whether it was accepted. */
  openLevel(file: File): Promise<boolean>;
  /** Shows a short message. */
  notify(text: string): void;
  /** Hands the player a file, under its own name. */
  download(file: File): void;
}

/** One drawn frame. */
export interface Frame {
  /** How far it lies from the tick before (0) to the newest (1). */
  readonly fraction: number;
  /** Game time since the last frame, in ticks: 0 while paused. */
  readonly elapsed: number;
  /** Whether time has jumped, by a seek or a restart, or this is the first frame: forget trails and smoothing. */
  readonly jumped: boolean;
  /** The events of every tick since the last frame. A seek has none. */
  events<D extends object>(kind: EventMaker<D>): D[];
}

/** A button that a view adds to the scene's card and its pause screen. */
export interface ViewCommand {
  readonly label: string;
  run(): void | Promise<void>;
}

/** What a view does from then on. If one of these throws an `InputError`, its message is shown and the view lives on. */
export interface ViewHooks {
  /** Before each frame, after the looks and the camera are placed. A paused game may have one only every 2 seconds. */
  draw?(frame: Frame): void;
  /** After each tick that is played, with that tick's events in the world. */
  tick?(): void;
  /** Files that were dropped, picked or pasted. Returns whether it took them; if not, they are read as a level. */
  drop?(files: readonly File[]): boolean | Promise<boolean>;
  readonly commands?: readonly ViewCommand[];
}

/** The default export of a view module. It runs once, before the first frame. A restart keeps it, and is a jump. */
export type View = (context: ViewContext) => ViewHooks | undefined | Promise<ViewHooks | undefined>;
