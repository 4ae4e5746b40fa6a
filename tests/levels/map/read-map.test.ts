import { describe, expect, test } from 'vitest';
import { describeLevel, levelKind, readCourse } from '../../../src/levels/index.ts';
import { bytesOf, circle, expectWithin, refusalOf } from '../helpers.ts';
import {
  closed,
  degrees,
  geoJson,
  gpx,
  gpxOf,
  gpxPoints,
  kmlOf,
  lengthOf,
  lineString,
  recorded,
  walk,
} from './maps.ts';

const read = (text) => readCourse(bytesOf(text));
/** An egg that lies east to west, with its point to the east. It runs anticlockwise. */
const EGG = closed(circle(1, 120).map(([x, y]) => [400 * x, 200 * y * (1 - 0.3 * x)]));
const EIGHT = closed(circle(1, 200).map(([x, y]) => [400 * y, 400 * x * y]));
const coordinates = (line) =>
  `<coordinates>\n${degrees(line)
    .map((position) => `${position},0`)
    .join(' ')}\n</coordinates>`;
const egg = await read(geoJson(lineString(EGG)));

async function expectLap(text, line, share = 0.01, crossings = 0) {
  const course = await describeLevel(bytesOf(text));
  expectWithin(course.length, lengthOf(line), share);
  expect(course.crossings).toBe(crossings);
  return course.notes?.join(' ') ?? '';
}

test('a map is read in metres, with north up and not mirrored', () => {
  expectWithin(egg.length / egg.scale, lengthOf(EGG), 0.002);
  expectWithin(egg.width / egg.scale, 12, 0.01);
  expectWithin(Math.max(...egg.x) / egg.scale, 400, 0.005);
  expect(egg.x[egg.z.indexOf(Math.min(...egg.z))]).toBeLessThan(-50);
  expect(egg.curvature.reduce((sum, turn) => sum + turn * egg.spacing, 0)).toBeCloseTo(2 * Math.PI, 2);
  expect(egg.notes).toBeUndefined();
});

test.for([[[0, 0]], [[179.999, -17]], [[-70, -54]], [[15, 78]]])(
  'a loop has its length around %j',
  async ([origin]) => {
    await expectLap(geoJson(lineString(EGG, origin)), EGG, 0.002);
  },
);

describe('a loop is the same as', () => {
  const rows = (row) => degrees(EGG).map(row).join('\n');
  const trackpoint = ([lon, lat]) =>
    `<Trackpoint><Position><LatitudeDegrees>${lat}</LatitudeDegrees><LongitudeDegrees>${lon}</LongitudeDegrees></Position></Trackpoint>`;
  test.for([
    ['a bare geometry, with a byte-order mark', `\ufeff${JSON.stringify(lineString(EGG), null, 2)}`],
    ['a polygon', geoJson({ type: 'Polygon', coordinates: [degrees(EGG)] })],
    ['a GPX track', gpx(EGG)],
    ['a GPX track that was paused', gpx(EGG.slice(0, 30), EGG.slice(30, 70), EGG.slice(70))],
    ['a GPX route with a bare & in its name', gpxOf(`<rte><name>Up & down</name>${gpxPoints(EGG, 'rtept')}</rte>`)],
    ['GPX after a long comment', `\n<!-- ${'<svg> '.repeat(200)} -->${gpx(EGG).replace(/<\?.*/, '')}`],
    ['a KML line', kmlOf(`<Placemark><LineString>${coordinates(EGG)}</LineString></Placemark>`)],
    [
      'a KML line with spaces after its commas',
      kmlOf(`<Placemark><LineString>${coordinates(EGG).replaceAll(',', ', ')}</LineString></Placemark>`),
    ],
    [
      'a KML track',
      kmlOf(
        `<Placemark><gx:Track>${rows(([lon, lat]) => `<gx:coord>${lon} ${lat} 0</gx:coord>`)}</gx:Track></Placemark>`,
      ),
    ],
    ['TCX', `<TrainingCenterDatabase><Lap><Track>${rows(trackpoint)}</Track></Lap></TrainingCenterDatabase>`],
    ['a CSV of latitude and longitude', `Latitude,Longitude\n${rows(([lon, lat]) => [lat, lon])}`],
    [
      'a logger’s CSV',
      `time;lng;lat;ele;hr\n12:00:00;;;80;90\n${rows(([lon, lat]) => `12:00:01;${lon};${lat};80;90`).replaceAll('.', ',')}`,
    ],
  ])('%s', async ([, text]) => {
    expect(levelKind(bytesOf(text))).toBe('course');
    expect((await read(text)).id).toBe(egg.id);
  });
});

test('of several lines the longest loop is taken, wherever it is', async () => {
  const road = lineString([
    [0, 900],
    [9000, 900],
  ]);
  const small = lineString(closed(circle(100, 300)));
  const point = { type: 'Point', coordinates: [9, 60] };
  await expectLap(geoJson(point, road, small, lineString(EGG, [130, -30]), null), EGG, 0.002);
});

test('a loop in pieces is put together, without its pit lane', async () => {
  const pitLane = [EGG[20], [0, 150], EGG[40]];
  const pieces = [EGG.slice(40, 91), pitLane, EGG.slice(0, 21), EGG.slice(90).reverse(), EGG.slice(20, 41)];
  await expectLap(geoJson(...pieces.map((piece) => lineString(piece))), EGG, 0.002);
});

describe.for([1, 2, 3])('a run with noise (seed %i) gives one lap', (seed) => {
  const run = (line, step = 3) => recorded(walk(line, step), { seed });
  const steps = walk(EGG, 3);
  const home = [900, 100];

  test('when it stops short of its start', async () => {
    expect(await expectLap(gpx(run(EGG).slice(0, -10)), EGG, 0.02)).toMatch(/ends were joined/);
  });

  test('when it runs past its start', async () => {
    await expectLap(gpx(run([...EGG, ...EGG.slice(1, 6)])), EGG, 0.02);
  });

  test('with pauses, wild fixes and no fix', async () => {
    const paused = steps.flatMap((point, i) => Array(i % 200 === 0 ? 300 : 1).fill(point));
    const fixes = recorded(paused, { seed, jitter: 2 }).map(([x, y], i) => [i % 170 === 100 ? x + 90 : x, y]);
    await expectLap(gpx(fixes).replace('<trkseg>', '<trkseg><trkpt lat="0" lon="0"/>'), EGG, 0.03);
  });

  test('of three and a half', async () => {
    const laps = [...EGG, ...EGG, ...EGG, ...EGG.slice(0, 60)];
    expect(await expectLap(gpx(run(laps)), EGG, 0.02)).toMatch(/one lap was taken/);
  });

  test('of thirty round a small track', async () => {
    const track = closed(circle(60, 40));
    await expectLap(gpx(run(Array(30).fill(track).flat())), track, 0.03);
  });

  test('without the way from home and back', async () => {
    expect(await expectLap(gpx(run([home, ...EGG, home])), EGG, 0.03)).toMatch(/out and back/);
    await expectLap(gpx(run([home, ...EGG, ...EGG, home], 8)), EGG, 0.02);
  });

  test('of a figure of eight that starts at its crossing', async () => {
    await expectLap(gpx(run(EIGHT)), EIGHT, 0.02, 1);
    await expectLap(gpx(run([...EIGHT, ...EIGHT])), EIGHT, 0.02, 1);
  });
});

test('laps that a receiver has smoothed, and that lie some metres apart, are one', async () => {
  const laps = walk([...EGG, ...EGG, ...EGG], 3).map(([x, y], i, all) => [x + (20 * i) / all.length, y]);
  await expectLap(gpx(laps), EGG, 0.02);
});

test('a kart track keeps its narrow hairpin', async () => {
  const track = closed([
    [0, 0],
    [200, 0],
    [200, 100],
    [106, 100],
    [106, 25],
    [94, 25],
    [94, 100],
    [0, 100],
  ]);
  await expectLap(gpx(recorded(walk(track, 2), { drift: 0.5, jitter: 0.3 })), track, 0.08);
});

describe('a map is refused for', () => {
  const half = walk(EGG.slice(0, 61), 3);
  const curl = [[-900, -200], ...closed(circle(100, 40)).map(([x, y]) => [y, -x - 100]), [900, -200]];
  test.for([
    [
      'an open line',
      gpx(recorded(half)),
      /not a closed loop: it ends at latitude (60\.000|59\.999)\d+, longitude 9\.27\d+, (79|80)\d m from/,
    ],
    ['an open line with a curl in it', geoJson(lineString(curl)), /not a closed loop/],
    ['a run out and back', gpx(recorded([...half, ...half.toReversed()])), /not a closed loop.*goes round nothing/],
    ['having only points', gpxOf(gpxPoints(EGG, 'wpt')), /no road in this GPX file/],
    ['being cut off', gpx(EGG).slice(0, 2000), /GPX file is damaged/],
    ['being cut off, as GeoJSON', geoJson(lineString(EGG)).slice(0, 2000), /GeoJSON file is damaged/],
    ['a position that is none', geoJson({ type: 'LineString', coordinates: [[1, 2], [3]] }), /has \[3\] where/],
    ['metres for degrees', geoJson({ type: 'LineString', coordinates: EGG }), /not on Earth.*WGS 84/],
    ['its points', geoJson({ type: 'LineString', coordinates: Array(100_001).fill([1, 2]) }), /over 100,000 points/],
    ['its elements', gpxOf('<a/>'.repeat(500_001)), /over 500,000 elements/],
    ['its size', gpxOf(' '.repeat(17_000_000)), /over 16 MB, the limit for GPX/],
  ])('%s', async ([, text, message]) => {
    expect((await refusalOf(read(text))).message).toMatch(message);
  });
});
