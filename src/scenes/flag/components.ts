import { component, resource } from 'babylon-arcade';

/**
 * A tag for the cloth that the controls act on. It has a `Wave`, and its `Position` is the top of the hoist.
 * @since 1.1
 */
export const Flag = component('flag.Flag');

/**
 * Where a camera is about its target. `yaw` 0 is on the +z side and `pitch` is upward, both in radians.
 * @since 1.1
 */
export const Orbit = component('flag.Orbit', { yaw: 0, pitch: 0, distance: 1 });

/**
 * `whim` is the share by which the wind strays from its setting, and `gust` how hard it is blown, 0 to 1.
 * @since 1.1
 */
export const Weather = resource('flag.Weather', { whim: 0, gust: 0 });
