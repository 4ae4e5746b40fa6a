/** `smoothstep` from 1 down to 0. Swapping its edges instead is undefined, and fails on some graphics cards. */
export const FADING = /* glsl */ `
float fading(float from, float to, float value) {
  return 1.0 - smoothstep(from, to, value);
}`;
