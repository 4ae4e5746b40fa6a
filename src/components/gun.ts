import { component, resource } from '../ecs/index.ts';

/**
 * Makes an entity with a `Position` fire volleys of hostile `Bullet`s. A pattern is a choice of fields:
 *
 * - aimed: `Gun()`
 * - fan: `Gun({ count: 5, spread: 0.3 })`
 * - ring: `Gun({ count: 16 })`
 * - spiral: `Gun({ aim: 'heading', spin: 0.4, interval: 4 })`
 * - bursts: `Gun({ burst: 3 })`
 * - leading a moving player: `Gun({ aim: 'lead' })`
 */
export const Gun = component('arcade.Gun', {
  /**
   * `player`: at the nearest `Player`. `lead`: at where the bullet will meet that player. `heading`: along the entity's
   * own `Heading`, as the other two also do while there is no player.
   */
  aim: 'player',
  /** Radians to the left of the aim. */
  angle: 0,
  /** Radians added to `angle` after each volley. */
  spin: 0,
  /** Bullets in a volley. */
  count: 1,
  /** Radians between neighbouring bullets. With 0 they share the whole circle. */
  spread: 0,
  /** Ticks from the last volley of a burst to the next burst. */
  interval: 60,
  /** Volleys in a burst. */
  burst: 1,
  /** Ticks between the volleys of a burst. */
  burstInterval: 6,
  /** The gun stops after this many volleys. With 0 it never does. */
  volleys: 0,
  /** Ticks until the next volley. Raise it to hold fire. */
  wait: 0,
  /** Volleys so far. */
  fired: 0,
  /** Units a tick, on top of the scene's `Drift`. With 0, a speed that suits the scale of the camera's picture. */
  speed: 0,
  /** Of each bullet's `Collider`. With 0, a size that suits the scale of the camera's picture. */
  radius: 0,
  /** The layers on which a bullet gets a `Hit`. It lies on `enemy-bullet`. What a hit does is up to the scene or plugin. */
  hits: 'player default',
  /** Ticks that a bullet lasts. */
  lifetime: 300,
  /** The name of the bullets' look. Without one, they are bright balls of their `radius`. */
  look: '',
  /** The name of a sound to play with each volley. */
  sound: '',
});

/** The velocity of a playfield that scrolls. Guns add it to their bullets, so that a pattern keeps its shape on screen. */
export const Drift = resource('arcade.Drift', { x: 0, z: 0 });
