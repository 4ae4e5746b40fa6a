import { describe, expect, test } from 'vitest';
import { describeLevel, levelKind, readCourse, readMaze } from '../../src/levels/index.ts';
import { bytesOf, circle, refusalOf } from './helpers.ts';

const pretty = (value) => JSON.stringify(value, null, 2);
const ROWS = [
  [1, 1, 1, 1],
  [1, 0, 0, 1],
  [1, 1, 1, 1],
];

describe('a file that is no level is named for what it is, by every reader:', () => {
  test.for([
    ['saves', pretty({ kind: 'babylon-arcade saves', format: 1, saves: { best: [1, 0, 1, 1] } })],
    ['glTF', pretty({ accessors: [{ min: [0, 0, 0], max: [1, 1, 1] }], asset: { version: '2.0' } })],
    ['glTF', 'glTF\x02\0\0\0'],
    ['replay', 'babylon-arcade replay 1\n\0'],
    ['TopoJSON', pretty({ type: 'Topology', objects: { ring: { type: 'LineString', arcs: [0] } } })],
    ['JSON', pretty({ name: 'ring', version: '1.0.0' })],
    [
      'JSON',
      `[\n${circle(100, 20)
        .map((point) => `[${point}]`)
        .join(',\n')}\n]`,
    ],
    ['HTML', '<!doctype html><body><svg><circle r="9"/></svg></body>'],
    ['XML', '<?xml version="1.0"?>\n<osm>\n<node lat="45.61" lon="9.28"/>\n<node lat="45.62" lon="9.29"/>\n</osm>'],
    ['KMZ', 'PK\x03\x04\0\0doc.kml'],
    ['FIT', '\x0e\x10\0\0\0\0\0\0.FIT'],
  ])('%s', async ([format, text]) => {
    expect(levelKind(bytesOf(text))).toBeUndefined();
    for (const read of [describeLevel, readCourse, readMaze]) {
      expect((await refusalOf(read(bytesOf(text)))).message).toContain(`${format} file`);
    }
  });
});

test.for([
  ['in an object', pretty({ type: 'maze', coordinates: [1, 1], rows: ROWS })],
  ['with points in its numbers', pretty(ROWS).replace(/\d/g, '$&.0')],
  ['as NumPy prints it', '[[1 1 1 1]\n [1 0 0 1]\n [1 1 1 1]]'],
  ['with quoted numbers', pretty(ROWS).replace(/\d/g, '"$&"')],
])('JSON is a maze %s', ([, text]) => {
  expect(levelKind(bytesOf(text))).toBe('maze');
});

test('a table in prose is no maze', () => {
  expect(
    levelKind(bytesOf('| Key | Does |\n| --- | --- |\n| Up | drives |\n| Down | brakes |\n| Left | turns |')),
  ).toBeUndefined();
});
