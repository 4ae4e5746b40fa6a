import { Resvg } from '@resvg/resvg-js';
import { encode } from 'fast-png';
import jpeg from 'jpeg-js';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** A function that gives numbers from 0 up to 1, the same ones for the same seed. */
export function seededRandom(seed) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return () => uniformFloat64(generator);
}

/** The RGBA pixels of SVG shapes on a ground of any CSS colour, or `none`. */
export function paint(shapes, { width = 640, height = 480, ground = 'white' } = {}) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="100%" height="100%" fill="${ground}"/>${shapes}</svg>`;
  return { width, height, data: new Uint8Array(new Resvg(svg, { font: { loadSystemFonts: false } }).render().pixels) };
}

/** The same as `paint`, as the bytes of a PNG file. */
export function drawPng(shapes, options) {
  return encode(paint(shapes, options), { zlib: { level: 1 } });
}

/** The same as `paint`, as the bytes of a JPEG file, with a photo's `grain` of so many levels. */
export function drawJpeg(shapes, { grain = 0, jpegQuality = 90, ...options } = {}) {
  const picture = paint(shapes, options);
  const pixels = new Uint8ClampedArray(picture.data.buffer);
  const random = seededRandom(grain);
  for (let at = 0; grain > 0 && at < pixels.length; at += 4) {
    const noise = grain * (2 * random() - 1);
    for (const channel of [0, 1, 2]) pixels[at + channel] += noise;
  }
  return new Uint8Array(jpeg.encode(picture, jpegQuality).data);
}

/** An SVG line through `[x, y]` points, closed unless `open`. */
export function stroke(points, width, colour = 'black', { open = false, more = '' } = {}) {
  return `<path d="M${points.join(' ')}${open ? '' : 'Z'}" fill="none" stroke="${colour}" stroke-width="${width}"
    ${more || 'stroke-linejoin="round" stroke-linecap="round"'}/>`;
}

export function loopLength(points) {
  return points.reduce((sum, [x, y], i) => sum + Math.hypot(x - points.at(i - 1)[0], y - points.at(i - 1)[1]), 0);
}

/** The `[x, y]` points of a random winding loop that fills a picture and never meets itself. */
export function randomLoop(seed, { width = 640, height = 480 } = {}) {
  const random = seededRandom(seed);
  const waves = [2, 3, 4, 5, 6].map((turns) => ({ turns, size: (0.55 * random()) / turns, phase: 7 * random() }));
  const radii = Array.from({ length: 360 }, (_, degree) =>
    Math.exp(
      waves.reduce((sum, { turns, size, phase }) => sum + size * Math.sin((turns * degree * Math.PI) / 180 + phase), 0),
    ),
  );
  const fit = 0.44 / Math.max(...radii);
  return radii.map((radius, degree) => [
    width * (0.5 + fit * radius * Math.cos((degree * Math.PI) / 180)),
    height * (0.5 + fit * radius * Math.sin((degree * Math.PI) / 180)),
  ]);
}

/** The bytes of a PNG of a random course, black on white. `road` is its width in pixels. */
export function randomCoursePng(seed, { width = 640, height = 480, road = height / 30 } = {}) {
  return drawPng(stroke(randomLoop(seed, { width, height }), road), { width, height });
}

const DESKS = ['#5a3a22', '#8a6c42', '#26282c', '#b9b4aa', '#f2f2f0'];

/** Shapes as a phone sees them: on a sheet that lies askew on a desk, in uneven light and a hand's shadow. */
export function onDesk(shapes, seed, { width = 640, height = 480, ruling = '' } = {}) {
  const random = seededRandom(seed);
  const corners = [0, 1, 2, 3].map((corner) => {
    const [x, y] = [0.02 + 0.08 * random(), 0.02 + 0.08 * random()];
    return [width * (corner % 3 === 0 ? x : 1 - x), height * (corner < 2 ? y : 1 - y)];
  });
  const sheet = `d="M${corners.join(' ')}Z"`;
  return `<filter id="soft"><feGaussianBlur stdDeviation="${(0.003 + 0.012 * random()) * width}"/></filter>
    <radialGradient id="light" cx="${random()}" cy="${random()}" r="1.1">
      <stop stop-opacity="0"/><stop offset="1" stop-opacity="${0.2 + 0.3 * random()}"/></radialGradient>
    <clipPath id="sheet"><path ${sheet}/></clipPath>
    <rect width="100%" height="100%" fill="${DESKS[seed % DESKS.length]}"/>
    <path ${sheet} fill="#ece8dc" stroke="#0005" stroke-width="2"/>
    <g clip-path="url(#sheet)"><g transform="rotate(${6 * random() - 3})">${ruling}</g></g>${shapes}
    <ellipse cx="${width * random()}" cy="${height}" rx="${0.2 * width}" ry="${(0.3 + 0.3 * random()) * height}"
      fill-opacity="${0.2 + 0.25 * random()}" filter="url(#soft)"/>
    <rect width="100%" height="100%" fill="url(#light)"/>`;
}
