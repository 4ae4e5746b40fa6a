/** How far a stroke's halo reaches, in widths of its core. */
export const HALO = 9;

export const vertexSource = /* glsl */ `
attribute vec3 position;
attribute vec3 stroke;
attribute vec3 light;
uniform mat4 viewProjection;
varying vec2 place;
varying vec3 inStroke;
varying vec3 shine;

void main() {
  place = position.xz;
  inStroke = stroke;
  shine = light;
  gl_Position = viewProjection * vec4(position, 1.0);
}`;

// `inStroke` is (along, across, length), in widths. Light fades in and out around the two ends, so that strokes laid
// end to end add up to one even line.
export const fragmentSource = /* glsl */ `
uniform float reach;
varying vec2 place;
varying vec3 inStroke;
varying vec3 shine;

float spread(float size) {
  float along = smoothstep(-size, size, inStroke.x) - smoothstep(-size, size, inStroke.x - inStroke.z);
  return along * (1.0 - smoothstep(0.0, size, abs(inStroke.y)));
}

void main() {
  float glow = spread(1.7) + 0.16 * spread(4.0) + 0.1 * spread(${HALO}.0);
  vec3 color = shine * glow * step(max(abs(place.x), abs(place.y)), reach);
  float overexposure = max(max(color.r, max(color.g, color.b)) - 1.0, 0.0);
  gl_FragColor = vec4(color + 0.6 * overexposure, 1.0);
}`;
