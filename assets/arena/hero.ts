// Builds the arena's hero, a small robot: npm run ts assets/arena/hero.ts
// It faces +z, as glTF has it, and is 1.7 high. A game tints the material "suit". Its clips are in hero-clips.ts.
import { fileURLToPath } from 'node:url';
import { Document, NodeIO } from '@gltf-transform/core';
import { CLIPS } from './hero-clips.ts';

const COLORS = { white: 0xf4f6fb, shade: 0xc4cbdc, dark: 0x2a3150, visor: 0x11162b, scarf: 0xff5d5d, gold: 0xffc857 };
const SIDES = Object.entries({ left: 1, right: -1 });
const KEYS_A_CLIP = 16;

/** Each bone's parent, and where its joint is at rest. */
const BONES = {
  hips: [undefined, [0, 0.46, 0]],
  chest: ['hips', [0, 0.6, 0]],
  head: ['chest', [0, 0.9, 0]],
  antenna: ['head', [0, 1.42, -0.05]],
  scarf: ['chest', [0, 0.88, -0.2]],
  'scarf-tip': ['scarf', [0, 0.66, -0.3]],
};
for (const [side, x] of SIDES) {
  BONES[`arm-${side}`] = ['chest', [0.33 * x, 0.8, 0]];
  BONES[`forearm-${side}`] = [`arm-${side}`, [0.33 * x, 0.62, 0]];
  BONES[`leg-${side}`] = ['hips', [0.14 * x, 0.44, 0]];
  BONES[`shin-${side}`] = [`leg-${side}`, [0.14 * x, 0.26, 0]];
}
const NAMES = Object.keys(BONES);

/** A ring's corners, as shares of its half width and half depth: a square with its corners cut. */
const CORNERS = [
  [1, -0.6],
  [1, 0.6],
  [0.6, 1],
  [-0.6, 1],
  [-1, 0.6],
  [-1, -0.6],
  [-0.6, -1],
  [0.6, -1],
];

/** A closed solid through level rings, from the bottom up: height, half width, half depth, z, and one bone or two. */
function solid(color, x, rings) {
  const vertices = rings.flatMap(([y, wide, deep, z, ...bones]) =>
    CORNERS.map(([across, along]) => ({ place: [x + across * wide, y, z + along * deep], bones, color })),
  );
  const count = CORNERS.length;
  const top = vertices.length - count;
  const indices = [];
  for (let at = 0; at < top; at++) {
    const next = at - (at % count) + ((at + 1) % count);
    indices.push(at, at + count, next, next, at + count, next + count);
  }
  for (let i = 2; i < count; i++) indices.push(0, i - 1, i, top, top + i, top + i - 1);
  return { vertices, indices };
}

/** A box on one bone, with its edges cut. */
function block(color, bone, [x, y, z], [wide, high, deep]) {
  const cut = 0.4 * Math.min(wide, high, deep);
  return solid(color, x, [
    [y - high, wide - cut, deep - cut, z, bone],
    [y - high + cut, wide, deep, z, bone],
    [y + high - cut, wide, deep, z, bone],
    [y + high, wide - cut, deep - cut, z, bone],
  ]);
}

const suit = [
  block('white', 'head', [0, 1.18, 0], [0.37, 0.27, 0.31]),
  solid('white', 0, [
    [0.48, 0.21, 0.16, 0, 'hips'],
    [0.62, 0.26, 0.2, 0.01, 'hips', 'chest'],
    [0.8, 0.26, 0.19, 0, 'chest'],
    [0.88, 0.18, 0.14, 0, 'chest'],
  ]),
  ...SIDES.flatMap(([side, x]) => [
    block('white', `arm-${side}`, [0.33 * x, 0.79, 0], [0.09, 0.075, 0.1]),
    block('shade', `shin-${side}`, [0.15 * x, 0.095, 0.05], [0.115, 0.095, 0.17]),
  ]),
];

const trim = [
  block('visor', 'head', [0, 1.17, 0.26], [0.29, 0.16, 0.08]),
  block('dark', 'head', [0, 1.43, -0.04], [0.07, 0.04, 0.22]),
  solid('dark', 0, [
    [1.42, 0.022, 0.022, -0.05, 'head'],
    [1.52, 0.018, 0.018, -0.05, 'head', 'antenna'],
    [1.6, 0.015, 0.015, -0.05, 'antenna'],
  ]),
  block('gold', 'antenna', [0, 1.64, -0.05], [0.06, 0.06, 0.06]),
  block('scarf', 'chest', [0, 0.88, 0], [0.25, 0.055, 0.22]),
  solid('scarf', 0, [
    [0.44, 0.16, 0.012, -0.35, 'scarf-tip'],
    [0.66, 0.15, 0.02, -0.3, 'scarf', 'scarf-tip'],
    [0.89, 0.1, 0.025, -0.21, 'scarf'],
  ]),
  block('gold', 'chest', [0, 0.7, 0.2], [0.06, 0.055, 0.025]),
  block('dark', 'hips', [0, 0.46, 0], [0.23, 0.06, 0.18]),
  ...SIDES.flatMap(([side, x]) => [
    block('gold', 'head', [0.38 * x, 1.17, 0], [0.05, 0.1, 0.1]),
    solid('dark', 0.33 * x, [
      [0.5, 0.05, 0.05, 0, `forearm-${side}`],
      [0.62, 0.05, 0.05, 0, `arm-${side}`, `forearm-${side}`],
      [0.78, 0.05, 0.05, 0, `arm-${side}`],
    ]),
    block('white', `forearm-${side}`, [0.33 * x, 0.46, 0], [0.085, 0.085, 0.085]),
    solid('dark', 0.14 * x, [
      [0.15, 0.065, 0.065, 0, `shin-${side}`],
      [0.27, 0.065, 0.065, 0, `leg-${side}`, `shin-${side}`],
      [0.45, 0.075, 0.075, 0, `leg-${side}`],
    ]),
  ]),
];

const eyes = SIDES.map(([, x]) => block('white', 'head', [0.115 * x, 1.18, 0.335], [0.045, 0.08, 0.015]));

const document = new Document();
const buffer = document.createBuffer();
const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
const linear = (rgb) => [16, 8, 0].map((shift) => (((rgb >> shift) & 0xff) / 0xff) ** 2.2);
const material = (name) => document.createMaterial(name).setMetallicFactor(0).setRoughnessFactor(0.8);

/** It has no normals, so that its faces are flat. */
function primitive(solids, surface) {
  const vertices = [];
  const indices = [];
  for (const each of solids) {
    indices.push(...each.indices.map((index) => index + vertices.length));
    vertices.push(...each.vertices);
  }
  const bytes = (read) => accessor('VEC4', new Uint8Array(vertices.flatMap(read)));
  const joints = bytes(({ bones }) => [0, 1, 2, 3].map((i) => Math.max(NAMES.indexOf(bones[i]), 0)));
  const weights = bytes(({ bones }) => (bones.length === 1 ? [255, 0, 0, 0] : [128, 127, 0, 0]));
  return document
    .createPrimitive()
    .setMaterial(surface)
    .setIndices(accessor('SCALAR', new Uint16Array(indices)))
    .setAttribute('POSITION', accessor('VEC3', new Float32Array(vertices.flatMap(({ place }) => place))))
    .setAttribute('COLOR_0', accessor('VEC3', new Float32Array(vertices.flatMap(({ color }) => linear(COLORS[color])))))
    .setAttribute('JOINTS_0', joints)
    .setAttribute('WEIGHTS_0', weights.setNormalized(true));
}

const scene = document.createScene('hero');
const skin = document.createSkin('hero');
const nodes = {};
for (const [name, [parent, joint]] of Object.entries(BONES)) {
  const origin = parent ? BONES[parent][1] : [0, 0, 0];
  nodes[name] = document.createNode(name).setTranslation(joint.map((value, i) => value - origin[i]));
  (nodes[parent] ?? scene).addChild(nodes[name]);
  skin.addJoint(nodes[name]);
}
const unbind = Object.values(BONES).flatMap(([, [x, y, z]]) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, -z, 1]);
skin.setInverseBindMatrices(accessor('MAT4', new Float32Array(unbind)));

const mesh = document
  .createMesh('hero')
  .addPrimitive(primitive(suit, material('suit')))
  .addPrimitive(primitive(trim, material('trim')))
  .addPrimitive(primitive(eyes, material('eyes').setBaseColorFactor([0, 0, 0, 1]).setEmissiveFactor([0.2, 1, 0.9])));
scene.addChild(document.createNode('hero').setMesh(mesh).setSkin(skin));

/** Turns about x, then z, then y. */
function quaternion([x = 0, y = 0, z = 0]) {
  const [sx, sy, sz] = [x, y, z].map((angle) => Math.sin(angle / 2));
  const [cx, cy, cz] = [x, y, z].map((angle) => Math.cos(angle / 2));
  return [
    sx * cy * cz + cx * sy * sz,
    cx * sy * cz + sx * cy * sz,
    cx * cy * sz - sx * sy * cz,
    cx * cy * cz - sx * sy * sz,
  ];
}

for (const [name, { ticks, poseAt }] of Object.entries(CLIPS)) {
  const shares = Array.from({ length: KEYS_A_CLIP + 1 }, (_, i) => i / KEYS_A_CLIP);
  const times = accessor('SCALAR', new Float32Array(shares.map((share) => (share * ticks) / 60)));
  const poses = shares.map(poseAt);
  const clip = document.createAnimation(name);
  const move = (bone, path, type, read) => {
    const values = accessor(type, new Float32Array(poses.flatMap(read)));
    const sampler = document.createAnimationSampler().setInput(times).setOutput(values);
    const channel = document.createAnimationChannel().setTargetNode(nodes[bone]).setTargetPath(path);
    clip.addSampler(sampler).addChannel(channel.setSampler(sampler));
  };
  move('hips', 'translation', 'VEC3', ({ rise }) => [0, BONES.hips[1][1] + rise, 0]);
  for (const bone of Object.keys(poses[0].turns))
    move(bone, 'rotation', 'VEC4', ({ turns }) => quaternion(turns[bone]));
}

document.getRoot().setDefaultScene(scene);
await new NodeIO().write(fileURLToPath(new URL('hero.glb', import.meta.url)), document);
