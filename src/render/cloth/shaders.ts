export const vertexSource = /* glsl */ `
attribute vec3 position;
attribute vec3 normal;
attribute vec2 uv;
uniform mat4 world;
uniform mat4 view;
uniform mat4 projection;
varying vec2 inPicture;
varying vec3 facing;
varying vec3 toEye;

void main() {
  vec4 seen = view * world * vec4(position, 1.0);
  inPicture = vec2(uv.x, 1.0 - uv.y);
  facing = mat3(world) * normal;
  toEye = -seen.xyz * mat3(view);
  gl_Position = projection * seen;
}`;

// The picture and the output are both premultiplied.
export const fragmentSource = /* glsl */ `
uniform sampler2D picture;
uniform vec3 tint;
uniform vec2 flashAndLit;
uniform vec3 toSun;
uniform vec3 sunLight;
uniform vec3 skyLight;
uniform vec3 groundLight;
uniform vec3 fogColor;
uniform vec2 fogRange;
varying vec2 inPicture;
varying vec3 facing;
varying vec3 toEye;

/** The share of the sunlight on the far side that shines through. */
const float TRANSLUCENCY = 0.7;
const float SATIN = 0.16;
const float SHEEN = 0.1;

vec3 inDaylight(vec4 dye) {
  vec3 eye = normalize(toEye);
  vec3 normal = normalize(gl_FrontFacing ? facing : -facing);
  float sunward = dot(normal, toSun);
  float frontal = abs(dot(normal, eye));

  vec3 ambient = mix(groundLight, skyLight, 0.5 + 0.5 * normal.y) * (0.8 + 0.35 * frontal);
  vec3 direct = sunLight * max(sunward, -TRANSLUCENCY * sunward);
  float gloss = SATIN * pow(max(dot(normal, normalize(toSun + eye)), 0.0), 18.0) * smoothstep(0.0, 0.3, sunward);
  float rim = SHEEN * pow(1.0 - min(frontal, 1.0), 3.0);
  return dye.rgb * (ambient + direct) + dye.a * (sunLight * gloss + skyLight * rim);
}

void main() {
  vec4 dye = texture2D(picture, inPicture) * vec4(tint, 1.0);
  vec3 color = mix(dye.rgb, min(inDaylight(dye), dye.a), flashAndLit.y);
  color = mix(color, vec3(dye.a), flashAndLit.x);
  float haze = clamp((length(toEye) - fogRange.x) / (fogRange.y - fogRange.x), 0.0, 1.0);
  color = mix(color, fogColor * dye.a, haze);

  // Fading the outermost pixel smooths the hem where there is no multisampling.
  vec2 pixelsFromHem = min(inPicture, 1.0 - inPicture) / max(fwidth(inPicture), 1e-6);
  gl_FragColor = vec4(color, dye.a) * clamp(min(pixelsFromHem.x, pixelsFromHem.y), 0.0, 1.0);
  if (gl_FragColor.a < 0.03) discard;
}`;
