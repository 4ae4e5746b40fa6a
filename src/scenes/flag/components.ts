import { component, resource } from 'babylon-arcade';

/** A tag for the cloth that the controls act on. */
export const Flag = component('flag.Flag');

/** Where a camera is about its target. `yaw` 0 is on the +z side, and `pitch` is upward. */
export const Orbit = component('flag.Orbit', { yaw: 0, pitch: 0, distance: 1 });

/** `whim` is how far the wind strays now, and `gust` how hard the player blows, from 0 to 1. */
export const Weather = resource('flag.Weather', { whim: 0, gust: 0 });
