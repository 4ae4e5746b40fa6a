import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { describeLevel, LevelError, levelKind, readCourse } from '../../../src/levels/index.ts';
import { bytesOf, circle, expectWithin, refusalOf } from '../helpers.ts';

const svg = (body) =>
  bytesOf(
    `<svg xmlns="http://www.w3.org/2000/svg" width="80mm" height="80mm" viewBox="-400 -400 800 800">${body}</svg>`,
  );
const PEN = 'fill="none" stroke="#000" stroke-width="20"';
const RING = `<circle r="200" ${PEN}/>`;
const LAP = 2 * Math.PI * 200;
const ring = (radius, sweep = 1) =>
  `M${radius} 0A${radius} ${radius} 0 0 ${sweep} ${-radius} 0a${radius} ${radius} 0 1 ${sweep} ${2 * radius} 0z`;
const polyline = (points) => `<polyline points="${points.join(' ')}" ${PEN}/>`;
const ROUND = circle(200, 120);

describe('a stroke gives the road’s length and width, as', () => {
  test.for([
    ['a circle', RING],
    ['an ellipse', `<ellipse rx="25%" ry="200px" ${PEN}/>`],
    ['a rounded box', `<rect x="-200" y="-200" width="400" height="400" rx="999" ${PEN}/>`],
    ['a polygon', `<polygon points="${ROUND.join(' ')}" ${PEN}/>`],
    ['arcs', `<path d="${ring(200)}" ${PEN}/>`],
    ['arcs with packed flags and too small a radius', `<path d="M200 0a1 1 30 00-400 0 1 1 0 00400 0" ${PEN}/>`],
    ['a large arc and a small one', `<path d="M200 0A200 200 0 1 1 0-200A200 200 0 0 1 200 0" ${PEN}/>`],
    [
      'cubic curves',
      `<path d="M200 0c0 110.5-89.5 200-200 200S-200 110.5-200 0s89.5-200 200-200S200-110.5 200 0z" ${PEN}/>`,
    ],
    [
      'a shape in transformed groups',
      `<g transform="rotate(30 5 5) scale(4)" ${PEN}><g transform="skewX(20)"><circle r="100" transform="skewX(-20), matrix(.5 0 0 .5 9 9)" stroke-width="10"/></g></g>`,
    ],
    [
      'a class of a style sheet',
      '<style><![CDATA[ /* road */ .a,.b{fill:none;stroke:red} #r{stroke-width:20px} ]]></style><circle id="r" class="b" r="200" stroke-width="3"/>',
    ],
    [
      'a symbol in use',
      `<symbol id="s" viewBox="-3 -3 6 6"><circle r="2" stroke-width=".2"/></symbol><use href="#s" width="600" height="600" ${PEN}/>`,
    ],
    ['three sectors', [ROUND.slice(0, 41), [...ROUND.slice(80), ROUND[0]], ROUND.slice(40, 81)].map(polyline).join('')],
    [
      'a road with a centre line and a marker',
      `${RING}<circle r="200" fill="none" stroke="#fff" stroke-width="2"/><circle cx="200" r="9"/>`,
    ],
    [
      'a road on a ground, in a frame',
      `<rect x="-400" y="-400" width="100%" height="100%" fill="green"/><rect x="-390" y="-390" width="780" height="780" fill="none" stroke="#000"/><circle r="300" fill="lime"/>${RING}`,
    ],
    [
      'a road beside what does not show',
      `<defs><circle r="300" ${PEN}/></defs><g style="display: none"><circle r="310" ${PEN}/></g><circle r="320" opacity="0" ${PEN}/><circle r="330" fill="none"/>${RING}`,
    ],
  ])('%s', async ([, body]) => {
    expect(levelKind(svg(body))).toBe('course');
    const { length, width, crossings, notes } = await describeLevel(svg(body));
    expectWithin(length, LAP, 0.002);
    expectWithin(width, 20, 0.01);
    expect([crossings, notes]).toEqual([0, undefined]);
  });
});

describe('the road is the band of', () => {
  test.for([
    ['a filled ring', `<path d="${ring(215)}${ring(185, 0)}"/>`],
    ['a filled ring by the even-odd rule', `<path d="${ring(215)}${ring(185)}" fill-rule="evenodd"/>`],
    ['a disc on a disc', '<circle r="215"/><circle r="185" fill="#fff"/>'],
    ['two outlines', '<g fill="none" stroke="#000"><circle r="215"/><circle r="185"/></g>'],
  ])('%s', async ([, body]) => {
    const { length, width } = await describeLevel(svg(body));
    expectWithin(length, LAP, 0.005);
    expectWithin(width, 30, 0.03);
  });
});

test('a filled shape is driven along its edge', async () => {
  expectWithin(
    (await describeLevel(svg('<rect x="-400" y="-400" width="800" height="800" fill="#fff"/><circle r="200"/>')))
      .length,
    LAP,
    0.002,
  );
});

test('a frame is no road, but a bold box with something inside it is', async () => {
  const box = (width) =>
    `<rect x="-300" y="-300" width="600" height="600" fill="none" stroke="#000" stroke-width="${width}"/>`;
  expectWithin((await describeLevel(svg(`${box(2)}<circle r="200"/>`))).length, LAP, 0.002);
  expectWithin((await describeLevel(svg(`${box(20)}<circle r="80" ${PEN}/>`))).length, 2400, 0.01);
});

test('the lap follows the path, and is not mirrored', async () => {
  const course = await readCourse(svg(`<path d="M0 0H400V100H100V300H0z" ${PEN}/>`));
  expect(course.z[course.x.indexOf(Math.max(...course.x))]).toBeLessThan(0);
  expect(course.curvature.reduce((sum, turn) => sum + turn * course.spacing, 0)).toBeCloseTo(-2 * Math.PI, 1);
});

test('a figure of eight has a crossing', async () => {
  const eight = `<path d="M0 0Q350-350 350 0T0 0Q-350-350-350 0T0 0" ${PEN}/>`;
  expect((await describeLevel(svg(eight))).crossings).toBe(1);
});

test.for([
  ['miss by two widths', ROUND.slice(0, -3)],
  ['overshoot', [...ROUND, ...circle(204, 120).slice(0, 5)]],
])('ends that %s are joined, with a note', async ([, points]) => {
  const { length, notes } = await describeLevel(svg(polyline(points)));
  expectWithin(length, LAP, 0.01);
  expect(notes).toEqual([expect.stringMatching(/ends were joined/)]);
});

test('an open line is refused with the place where it ends', async () => {
  const error = await refusalOf(readCourse(svg(`<path d="M200 0A200 200 0 1 1 0-200" ${PEN}/><circle r="9" ${PEN}/>`)));
  expect(error).toBeInstanceOf(LevelError);
  expect(error).toMatchObject({
    message: expect.stringMatching(/not a closed loop.*\(0, -200\)/),
    place: { x: 0.5, y: 0.25 },
  });
});

test('no inexact function of the engine is called', async () => {
  const drawing = svg(`<path transform="rotate(17) skewY(9)" d="${ring(200)}" ${PEN}/>`);
  await readCourse(drawing);
  const spies = ['sin', 'cos', 'tan', 'acos', 'atan', 'atan2', 'pow', 'hypot'].map((name) => vi.spyOn(Math, name));
  onTestFinished(() => vi.restoreAllMocks());
  await readCourse(drawing);
  expect(spies.flatMap((spy) => spy.mock.calls)).toEqual([]);
});

test('scripts, entities and links out of the file are passed over', async () => {
  const doctype = '<!DOCTYPE svg [<!ENTITY more SYSTEM "more.svg">]>';
  const body = `<script>throw 1</script><text>&more;</text><use href="more.svg#road"/><image href="more.png"/>${RING}`;
  const course = await readCourse(bytesOf(`${doctype}<svg>${body}</svg>`));
  expect(course.id).toBe((await readCourse(svg(RING))).id);
});

describe('an SVG file is refused for', () => {
  const doubling = Array.from(
    { length: 30 },
    (_, i) => `<g id="g${i + 1}"><use href="#g${i}"/><use href="#g${i}"/></g>`,
  );
  test.for([
    ['holding no shape', '<text>Ring</text><image href="ring.png"/>', /no road in this SVG file/],
    [
      'the outline of an open stroke',
      '<path d="M210 0A210 210 0 1 1 0-210V-190A190 190 0 1 0 190 0z"/>',
      /not a closed loop/,
    ],
    ['a damaged path', '<path d="M0 0L9 x"/>', /path in the SVG file is damaged/],
    ['a tag that is not closed', '<g>', /SVG file is damaged/],
    ['a group that uses itself', '<g id="a"><use href="#a"/></g>', /over 200 deep/],
    ['endless copies', `<g id="g0">${RING}</g>${doubling.join('')}`, /over 500,000 points/],
    ['its size', ' '.repeat(17_000_000), /over 16 MB, the limit for SVG/],
  ])('%s', async ([, body, message]) => {
    expect((await refusalOf(readCourse(svg(body)))).message).toMatch(message);
  });
});
