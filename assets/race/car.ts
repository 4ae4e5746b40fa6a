// Builds the race car: npm run ts assets/race/car.ts
// It faces +z, as glTF has it, and is 3 long and 1.5 wide. The game tints the material "paint".
import { fileURLToPath } from 'node:url';
import { Document, NodeIO } from '@gltf-transform/core';
import { Resvg } from '@resvg/resvg-js';
import { ATLAS, REGIONS } from './car-texture.ts';

const WHEEL = { radius: 0.31, width: 0.3, x: 0.63, front: 0.92, rear: -0.88, sides: 14 };

/** The body's cross-sections from tail to nose: z, half width, and the heights of its floor, its wings and its deck. */
const HULL = [
  [-1.46, 0.62, 0.34, 0.7, 0.73],
  [-1.25, 0.71, 0.24, 0.76, 0.76],
  [-0.88, 0.75, 0.2, 0.8, 0.77],
  [-0.45, 0.7, 0.14, 0.72, 0.74],
  [0, 0.66, 0.14, 0.66, 0.7],
  [0.5, 0.69, 0.14, 0.69, 0.68],
  [0.92, 0.73, 0.18, 0.74, 0.62],
  [1.28, 0.68, 0.16, 0.56, 0.51],
  [1.5, 0.5, 0.18, 0.36, 0.37],
];

/** The cabin's: z, half width and height at its foot, and half width and height of its roof. */
const CABIN = [
  [-1.08, 0.42, 0.75, 0.36, 0.77],
  [-0.42, 0.54, 0.71, 0.38, 1.07],
  [0.12, 0.55, 0.67, 0.39, 1.08],
  [0.72, 0.5, 0.64, 0.42, 0.66],
];

/** The sides of the two racing stripes. */
const STRIPE = [0.04, 0.17];

const document = new Document();
const buffer = document.createBuffer();
const atlas = document
  .createTexture('atlas')
  .setMimeType('image/png')
  .setImage(new Resvg(ATLAS, { font: { loadSystemFonts: false } }).render().asPng());
const material = (name, roughness) =>
  document.createMaterial(name).setBaseColorTexture(atlas).setMetallicFactor(0).setRoughnessFactor(roughness);
const paint = material('paint', 0.35);
const trim = material('trim', 0.7);
const lamp = material('lamp', 1).setEmissiveFactor([1, 1, 1]);

const minus = (a, b) => a.map((value, i) => value - b[i]);
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
const flipX = ([x, y, z]) => [-x, y, z];

/** A flat face whose corners run anticlockwise from its bottom left. It shows one region of the atlas. */
function face(
  region,
  corners,
  shares = [
    [0, 1],
    [1, 1],
    [1, 0],
    [0, 0],
  ],
) {
  const [left, top, width, height] = REGIONS[region];
  const uvs = corners.map((_, i) => [
    left + shares[i % shares.length][0] * width,
    top + shares[i % shares.length][1] * height,
  ]);
  return { corners, uvs };
}

/** Faces of the left side, and their mirror images. */
function bothSides(...faces) {
  return faces.flatMap(({ corners, uvs }) => [
    { corners, uvs },
    { corners: corners.map(flipX).reverse(), uvs: uvs.toReversed() },
  ]);
}

/** Joins lines of points, each running from the floor up and inward, from tail to nose. */
function skin(lines, regionOf) {
  return lines
    .slice(1)
    .flatMap((ahead, bay) =>
      ahead.slice(1).map((_, i) => face(regionOf(bay, i), [ahead[i], lines[bay][i], lines[bay][i + 1], ahead[i + 1]])),
    );
}

function box(region, [x0, x1], [y0, y1], [z0, z1], rake = 0) {
  const ring = (z, lift) =>
    [
      [x0, y0, z],
      [x1, y0, z],
      [x1, y1, z],
      [x0, y1, z],
    ].map(([x, y]) => [x, y + lift, z]);
  const [tail, nose] = [ring(z0, rake), ring(z1, 0)];
  return [
    ...skin(
      [
        [...tail, tail[0]],
        [...nose, nose[0]],
      ],
      () => region,
    ),
    face(region, tail.toReversed()),
    face(region, nose),
  ];
}

/** A picture on the tail, facing back. */
function onTail(region, halfWidth, [low, high], z) {
  return face(region, [
    [halfWidth, low, z],
    [-halfWidth, low, z],
    [-halfWidth, high, z],
    [halfWidth, high, z],
  ]);
}

const hullLines = HULL.map(([z, half, floor, wing, deck]) => [
  [half - 0.06, floor, z],
  [half, (floor + wing) / 2 + 0.06, z],
  [half - 0.07, wing - 0.03, z],
  [half - 0.2, wing, z],
  [0.3, deck, z],
  [0, deck, z],
]);
const cabinLines = CABIN.map(([z, foot, low, roof, high]) => [
  [foot, low, z],
  [roof, high - 0.03, z],
  [roof - 0.06, high, z],
  [0, high, z],
]);
const cap = (line) => [[0, line[0][1], line[0][2]], ...line];
const stripeOver = (lines) =>
  skin(
    lines.map((line) => STRIPE.toReversed().map((x) => [x, line.at(-1)[1] + 0.006, line[0][2]])),
    () => 'white',
  );
const cabin = skin(cabinLines, (bay, i) => (i === 1 || (bay === 1 && i === 2) ? 'gloss' : 'glass'));
const isPainted = (_, index) => index % 3 === 1 || index === 5;

const painted = bothSides(
  ...skin(hullLines, (_, i) => (i === 0 ? 'sill' : 'gloss')),
  face('sill', cap(hullLines[0]).reverse(), [[0.5, 0.5]]),
  face('sill', cap(hullLines.at(-1)), [[0.5, 0.5]]),
  ...cabin.filter(isPainted),
  ...box('gloss', [0.68, 0.72], [0.92, 1.12], [-1.52, -1.12]),
  ...box('gloss', [0.6, 0.76], [0.73, 0.82], [0.36, 0.44]),
);

const trimmed = [
  ...bothSides(
    ...cabin.filter((each, index) => !isPainted(each, index)),
    ...stripeOver(hullLines.slice(0, 3)),
    ...stripeOver(hullLines.slice(5)),
    ...stripeOver(cabinLines.slice(1, 3)),
    ...box('carbon', [0.33, 0.38], [0.74, 1], [-1.36, -1.22]),
    ...box('steel', [0.3, 0.44], [0.25, 0.33], [-1.53, -1.3]),
    face('headlamp', [
      [0.32, 0.415, 1.46],
      [0.47, 0.41, 1.45],
      [0.5, 0.55, 1.3],
      [0.32, 0.515, 1.3],
    ]),
    face('number', [
      [0.675, 0.25, 0.17],
      [0.69, 0.25, -0.17],
      [0.68, 0.59, -0.17],
      [0.665, 0.59, 0.17],
    ]),
  ),
  ...box('wing', [-0.68, 0.68], [0.98, 1.01], [-1.5, -1.16], 0.06),
  ...box('carbon', [-0.56, 0.56], [0.13, 0.35], [-1.44, 1.2]),
  ...box('carbon', [-0.62, 0.62], [0.12, 0.17], [1.2, 1.53]),
  onTail('tail', 0.56, [0.36, 0.66], -1.47),
];

/** A wheel about the x axis: a tread, two shoulders and two faces. */
function wheel() {
  const { radius, width, sides } = WHEEL;
  const turns = Array.from({ length: sides + 1 }, (_, i) => (2 * Math.PI * i) / sides);
  const at = (turn, x, share) => [x, Math.cos(turn) * radius * share, Math.sin(turn) * radius * share];
  const profile = (turn) => [at(turn, width / 2, 0.86), at(turn, width / 2 - 0.05, 1), at(turn, 0, 1)];
  const disc = turns.slice(1);
  return bothSides(
    ...skin(turns.map(profile), (bay, i) => (i === 1 && bay % 2 ? 'carbon' : 'rubber')),
    face(
      'rim',
      disc.map((turn) => profile(turn)[0]),
      disc.map((turn) => [0.5 + Math.cos(turn) / 2, 0.5 + Math.sin(turn) / 2]),
    ),
  );
}

function primitive(faces, surface) {
  const data = { POSITION: [], NORMAL: [], TEXCOORD_0: [] };
  const indices = [];
  for (const { corners, uvs } of faces) {
    const first = data.POSITION.length / 3;
    const normal = cross(minus(corners[2], corners[0]), minus(corners[3], corners[1]));
    corners.forEach((corner, i) => {
      data.POSITION.push(...corner);
      data.NORMAL.push(...normal.map((value) => value / Math.hypot(...normal)));
      data.TEXCOORD_0.push(...uvs[i]);
      if (i >= 2) indices.push(first, first + i - 1, first + i);
    });
  }
  const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const made = document
    .createPrimitive()
    .setMaterial(surface)
    .setIndices(accessor('SCALAR', new Uint16Array(indices)));
  for (const [name, values] of Object.entries(data)) {
    made.setAttribute(name, accessor(name === 'TEXCOORD_0' ? 'VEC2' : 'VEC3', new Float32Array(values)));
  }
  return made;
}

function mesh(...primitives) {
  return primitives.reduce((made, each) => made.addPrimitive(each), document.createMesh());
}

const body = document.createNode('body').setMesh(mesh(primitive(painted, paint), primitive(trimmed, trim)));
const lamps = primitive([onTail('brake', 0.55, [0.53, 0.65], -1.48)], lamp);
body.addChild(document.createNode('brake-lights').setMesh(mesh(lamps)));

const scene = document.createScene('car').addChild(body);
const tyre = mesh(primitive(wheel(), trim));
for (const axle of ['front', 'rear']) {
  for (const [side, x] of Object.entries({ left: WHEEL.x, right: -WHEEL.x })) {
    scene.addChild(
      document.createNode(`wheel-${axle}-${side}`).setMesh(tyre).setTranslation([x, WHEEL.radius, WHEEL[axle]]),
    );
  }
}
document.getRoot().setDefaultScene(scene);
await new NodeIO().write(fileURLToPath(new URL('car.glb', import.meta.url)), document);
