export const vertexSource = /* glsl */ `
attribute vec3 position;
attribute vec4 place;
attribute vec4 paint;
uniform mat4 view;
uniform mat4 projection;
uniform vec3 grid;
uniform vec2 inset;
varying vec2 uv;
varying vec4 tint;
varying vec2 flashAndCover;

vec3 bytesOf(float number) {
  return mod(floor(number / vec3(65536.0, 256.0, 1.0)), 256.0);
}

void main() {
  vec3 style = bytesOf(paint.w);
  bool glows = mod(style.x, 2.0) == 1.0;
  bool turns = style.x >= 2.0;
  tint = vec4(bytesOf(paint.z), style.z) / 255.0;
  flashAndCover = vec2(style.y / 255.0, glows ? 0.0 : 1.0);

  float row = floor((paint.x + 0.5) / grid.x);
  vec2 inCell = position.xy * vec2(1.0, -1.0) * (0.5 - inset) + 0.5;
  uv = (vec2(paint.x - row * grid.x, row) + inCell) / grid.xy;

  vec2 across = turns ? normalize((view * vec4(cos(paint.y), 0.0, -sin(paint.y), 0.0)).xy) : vec2(1.0, 0.0);
  vec4 corner = view * vec4(place.xyz, 1.0);
  corner.xy += (across * position.x * grid.z + vec2(-across.y, across.x) * position.y) * place.w;
  gl_Position = projection * corner;
}`;

// The output is premultiplied, so light that covers nothing is added: glowing and plain sprites share one draw call.
export const fragmentSource = /* glsl */ `
uniform sampler2D sheet;
varying vec2 uv;
varying vec4 tint;
varying vec2 flashAndCover;

void main() {
  vec4 texel = texture2D(sheet, uv);
  gl_FragColor = vec4(mix(texel.rgb * tint.rgb, texel.aaa, flashAndCover.x), texel.a * flashAndCover.y) * tint.a;
}`;
