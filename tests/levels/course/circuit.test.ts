import { describe, expect, test } from 'vitest';
import { levelKind, readCourse } from '../../../src/levels/index.ts';
import { bytesOf, circle, circuitText, expectWithin, refusalOf } from '../helpers.ts';

const read = (text) => readCourse(bytesOf(text));
const TABLE = circuitText(circle(1200, 90), 5, 7);
const eachRow = (change) =>
  TABLE.split('\n')
    .map((row, index) => change(row.split(','), index))
    .join('\n');
const course = await read(TABLE);
const bare = await read(eachRow((cells) => cells.slice(0, 2)));

test('a circuit keeps its length and width, with its centre line in the middle of the road', () => {
  expectWithin(course.length / course.scale, 2 * Math.PI * 1199, 0.0005);
  expectWithin(course.width / course.scale, 12, 0.001);
});

test('y is north, and the lap runs in the order of the rows from the first', () => {
  expectWithin(course.x[0] / course.scale, 1199, 0.001);
  expect(course.heading[0]).toBeCloseTo(Math.PI / 2, 1);
  expect(course.z[10]).toBeLessThan(course.z[0]);
  expect(Math.min(...course.curvature)).toBeGreaterThan(0);
});

test('four corners make a square with rounded corners', async () => {
  const square = await read('0,0,5,5\n200,0,5,5\n200,200,5,5\n0,200,5,5');
  expectWithin(square.length / square.scale, 800, 0.015);
});

describe('a circuit is the same with', () => {
  const quoted = (cell) => `"${Number(cell).toLocaleString('en-US')}"`;
  test.for([
    ['a commented heading', `# x_m,y_m,w_tr_right_m,w_tr_left_m\n${TABLE}\n`],
    ['a byte-order mark and Windows line ends', `\ufeff${TABLE.replaceAll('\n', '\r\n')}`],
    ['a title, empty rows and a note', `Ring 2,,,\n,,,\nx,y,right,left\n${TABLE}\n,,,\nSurveyed in spring,,,`],
    ['semicolons and decimal commas', `sep=;\n${TABLE.replaceAll(',', ';').replaceAll('.', ',')}`],
    ['tabs', TABLE.replaceAll(',', '\t')],
    ['columns lined up by spaces', eachRow((cells) => cells.map((cell) => cell.padStart(12)).join(''))],
    ['quotes and thousands marks', eachRow((cells) => cells.map(quoted).join())],
    ['exponents', eachRow((cells) => cells.map((cell) => Number(cell).toExponential()).join())],
    ['units in the cells', eachRow((cells) => cells.map((cell) => `${cell} m`).join())],
    ['empty columns', eachRow(([x, y, right, left]) => ['', x, y, '', right, left, ''].join())],
    ['named columns in another order', `n,left,right,y,x\n${eachRow((cells, i) => [i, ...cells.reverse()].join())}`],
    ['a title with quotes in it', `"The Ring" by me\nx,y,right,left\n${TABLE}`],
    ['names with quotes in them', eachRow((cells, i) => [...cells, i === 3 ? '"Eau" corner' : ''])],
    ['a note of two lines', eachRow((cells, i) => [...cells, i === 3 ? '"slow,\nturn 3"' : ''])],
    ['an index column, as pandas writes it', `,x,y,w_r,w_l\n${eachRow((cells, i) => [i, ...cells])}`],
    ['an index column, as R writes it', `"x","y","r","l"\n${eachRow((cells, i) => [`"${i + 1}"`, ...cells])}`],
    ['columns that pandas has numbered', `,0,1,2,3\n${eachRow((cells, i) => [i, ...cells])}`],
    ['an index column without headings', eachRow((cells, i) => [i + 1, ...cells])],
    ['headings in another language', `Nr,X,Y,rechts,links\n${eachRow((cells, i) => [i, ...cells])}`],
    ['a heading as NumPy writes it', `# x y right left\n${TABLE.replaceAll(',', ' ')}`],
    ['its first point again at the end', `${TABLE}\n${TABLE.split('\n')[0]}`],
  ])('%s', async ([, text]) => {
    expect(levelKind(bytesOf(text))).toBe('course');
    const { length, width, x, z } = await read(text);
    expect([length, width, x[0], z[0]]).toEqual([course.length, course.width, course.x[0], course.z[0]]);
  });
});

test('a triangle with a sharp corner is a loop', async () => {
  const { length, scale } = await read('0,0,6,6\n400,0,6,6\n400,60,6,6');
  expectWithin(length / scale, 864, 0.03);
});

test('one column may hold the whole width', async () => {
  const { width, scale } = await read(`x,y,width\n${eachRow(([x, y]) => [x, y, 9])}`);
  expectWithin(width / scale, 9, 0.001);
});

describe('x and y alone', () => {
  test.for([0.001, 1, 1000])('make the same road in any unit: %s', async (unit) => {
    const { length, scale } = await read(circle(1200 * unit, 90).join('\n'));
    expectWithin(length / scale, 2 * Math.PI * 1200 * unit, 0.001);
    expectWithin(length, bare.length, 0.001);
  });

  test.for([
    ['a height', eachRow(([x, y], i) => [x, y, i % 7])],
    ['an index', eachRow(([x, y], i) => [i, x, y])],
    ['columns that are no widths', `time,Y,X,z,speed\n${eachRow(([x, y], i) => [i / 10, y, x, 3, 40])}`],
  ])('are the same with %s', async ([, text]) => {
    expect((await read(text)).id).toBe(bare.id);
  });

  test('are a course even where each is one digit', () => {
    expect(levelKind(bytesOf('x,y\n0,0\n1,0\n1,1\n0,1'))).toBe('course');
  });
});

describe('a circuit’s ends are joined, with a note, when', () => {
  const ring = circle(300, 400);
  test.for([
    ['they miss by two widths', ring.slice(0, -5), /ends were joined/],
    ['they overshoot', [...ring, ...circle(302, 400).slice(0, 6)], /ends were joined/],
    ['they cross and stick out', [[320, -20], ...ring.slice(1), [320, 20]], /ends were joined/],
    ['they overshoot far', [...ring, ...circle(302, 400).slice(0, 40)], /ran past them/],
    ['it goes round three times', [...ring, ...ring, ...ring], /one lap was taken/],
  ])('%s', async ([, points, note]) => {
    const { length, scale, notes, crossings } = await read(circuitText(points));
    expectWithin(length / scale, 2 * Math.PI * 300, 0.005);
    expect([notes, crossings]).toEqual([[expect.stringMatching(note)], []]);
  });
});

test('a short overshoot gives the course that 1.0 filed its times under', async () => {
  const ring = circle(300, 400);
  expect((await read(circuitText([...ring, ...ring.slice(0, 4)]))).id).toBe('91cf465954e8ffb5');
});

test('a circuit whose ends are one step apart needs no note', () => {
  expect(course.notes).toBeUndefined();
});

describe('a circuit is refused for', () => {
  const knot = circle(25, 400).map((_, i, all) => [all[(5 * i) % 400][1], all[(6 * i) % 400][1]]);
  test.for([
    ['a gap', circuitText(circle(300, 200).slice(0, 150)), /not a closed loop.*line 150/],
    ['a crossing too tight to bridge', circuitText(knot), /crosses itself too tightly.*near line \d+\)/],
    ['a word among its numbers', eachRow((cells, i) => (i === 6 ? cells.with(1, 'n/a') : cells)), /Line 7.*"n\/a"/],
    ['a word in its first cell', eachRow((cells, i) => (i === 0 ? cells.with(0, 'NaN') : cells)), /"NaN" in column 1/],
    ['a spreadsheet’s error', eachRow((cells, i) => (i === 4 ? cells.with(0, '#DIV/0!') : cells)), /Line 5.*#DIV/],
    ['a row without widths', eachRow((cells, i) => cells.slice(0, i === 2 ? 2 : 4)), /Line 3 has nothing in column 3/],
    [
      'degrees without headings',
      circle(0.01, 50)
        .map(([x, y]) => [x + 9.2, y + 45.6])
        .join('\n'),
      /look like degrees/,
    ],
    ['a first row of x and y with one number', 'x,y\nn/a,0\n200,0\n260,90\n100,160', /Line 2 has "n\/a"/],
    ['a last row of x and y with one number', '0,0\n200,0\n260,90\n(50),90', /Line 4 has "\(50\)"/],
    ['a line of 30 MB', '10.5,'.repeat(6_000_000), /Line 1 has over 10,000 characters/],
    ['a negative width', circuitText(circle(300, 50), -1, 4), /Line 1 has the widths -1 and 4/],
    ['positions in degrees', circuitText(circle(0.05, 50)), /too short to make a loop/],
    ['over 100,000 points', '10.5,20.5,6,6\n'.repeat(100_001), /over 100,000 points/],
    ['having no numbers', 'x,y,right,left', /no road/],
  ])('%s', async ([, text, message]) => {
    expect((await refusalOf(read(text))).message).toMatch(message);
  });
});
