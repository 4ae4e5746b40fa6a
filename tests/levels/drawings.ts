// Pictures as people draw them: each with the centre line and road width that it must be read as, or its fault.
import { randomLoop, seededRandom, stroke } from './draw.ts';

export const LOOP = randomLoop(3);
export const ROAD = 28;

const rect = (x, y, width, height, fill, more = '') =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}" ${more}/>`;
const disc = (x, y, radius, fill, more = '') => `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" ${more}/>`;
const fill = (points, colour) => `<path d="M${points.join(' ')}Z" fill="${colour}"/>`;
const open = (points, width, colour = 'black') => stroke(points, width, colour, { open: true });
const dashed = (width, colour, dashes) => stroke(LOOP, width, colour, { more: `stroke-dasharray="${dashes}"` });
const outlined = (points, line, inside = 'white') => stroke(points, ROAD + 2 * line) + stroke(points, ROAD, inside);
const curve = (count, at) => Array.from({ length: count }, (_, i) => at((2 * Math.PI * i) / count));
export const pairs = (text) => text.split(' ').map((pair) => pair.split(',').map(Number));

/** Shapes in a frame whose origin is a point of the loop, with x along the road. */
function across(index, shapes) {
  const [[x, y], [nextX, nextY]] = LOOP.slice(index);
  const degrees = (Math.atan2(nextY - y, nextX - x) * 180) / Math.PI;
  return `<g transform="translate(${x} ${y}) rotate(${degrees})">${shapes}</g>`;
}

function scatter(count, shape) {
  const random = seededRandom(count);
  return Array.from({ length: count }, () => shape(640 * random(), 480 * random(), random())).join('');
}

const chequers = (size, rows) =>
  Array.from({ length: rows * Math.ceil(36 / size) }, (_, i) => {
    const [row, column] = [i % rows, Math.floor(i / rows)];
    return rect((row - rows / 2) * size, column * size - 18, size, size, (row + column) % 2 ? 'white' : 'black');
  }).join('');

const road = stroke(LOOP, ROAD);
const grey = stroke(LOOP, ROAD, '#777');
const letters = [0, 1, 2, 3, 4]
  .map((i) => disc(270 + 22 * i, 240, 8, 'none', 'stroke="black" stroke-width="3"'))
  .join('');
const frame = (inset, width) =>
  rect(inset, inset, 640 - 2 * inset, 480 - 2 * inset, 'none', `stroke="black" stroke-width="${width}"`);
const gradient = (from, to) =>
  `<linearGradient id="g" x2="1" y2="1"><stop stop-color="${from}"/><stop offset="1" stop-color="${to}"/></linearGradient>
  ${rect(0, 0, 640, 480, 'url(#g)')}`;
const ruled = (colour) =>
  Array.from({ length: 32 }, (_, i) => rect(20 * i, 0, 1, 480, colour) + rect(0, 20 * i, 640, 1, colour)).join('');

const SQUARE = pairs('50,50 590,50 590,430 50,430');
const COMB = pairs('60,420 60,60 300,60 300,300 330,300 330,60 580,60 580,420');
const EIGHT = curve(200, (t) => [320 + 270 * Math.sin(t), 240 + 180 * Math.sin(2 * t)]);
const CURL = curve(200, (t) => [
  130 + (110 + 250 * Math.cos(t)) * Math.cos(t) * 1.2,
  240 + (110 + 250 * Math.cos(t)) * Math.sin(t) * 0.9,
]);
const AS_EIGHT = { points: EIGHT, crossings: 1 };
const WAIST = curve(200, (t) => [320 + 280 * Math.cos(t), 240 + Math.sin(t) * (12 + 420 * Math.cos(t) ** 2)]);
const GRASS = { ground: '#3a3' };

const light = `<radialGradient id="v" cx=".3" cy=".3" r=".9"><stop stop-opacity="0"/><stop offset="1" stop-opacity=".5"/>
  </radialGradient>${rect(0, 0, 640, 480, 'url(#v)')}`;
const shadow = `<filter id="b"><feGaussianBlur stdDeviation="8"/></filter>
  <path d="M380,520 400,260 520,220 700,300 700,520Z" fill="#0005" filter="url(#b)"/>`;
const table = rect(0, 0, 640, 480, '#753') + rect(40, 22, 570, 436, '#e8e4da', 'transform="rotate(2 320 240)"');
const windowParts =
  rect(0, 0, 640, 30, '#f5f6f7') +
  ['red', 'green', 'blue'].map((colour, i) => rect(300 + 24 * i, 6, 18, 18, colour)).join('') +
  rect(20, 38, 590, 415, 'white') +
  rect(0, 460, 640, 20, '#111');
const spray = (() => {
  const random = seededRandom(1);
  const dot = ([x, y]) => {
    const [radius, angle] = [(ROAD / 2) * Math.sqrt(random()), 7 * random()];
    return rect(Math.floor(x + radius * Math.cos(angle)), Math.floor(y + radius * Math.sin(angle)), 1, 1, 'black');
  };
  return LOOP.flatMap((point) => Array.from({ length: 40 }, () => dot(point))).join('');
})();
const skip = (side) => across(START, rect(-1.5, side - 4, 3, 8, 'white'));
const PHOTO = { grain: 10, jpegQuality: 70 };

export const START = 100;

export const COURSES = {
  'black on white': { shapes: road },
  'light on dark': { shapes: stroke(LOOP, ROAD, '#ddd'), ground: '#123' },
  'grey on a green of the same brightness': { shapes: grey, ground: '#0b0' },
  'pale grey beside a black caption': { shapes: stroke(LOOP, ROAD, '#ddd') + letters + rect(10, 10, 150, 30, 'black') },
  'white on a transparent ground': { shapes: stroke(LOOP, ROAD, 'white'), ground: 'none' },
  'with specks and pinholes': {
    shapes: road + scatter(2500, (x, y, r) => disc(x, y, 0.5 + 1.5 * r, (r * 1000) % 2 < 1 ? 'black' : 'white')),
  },
  'with a caption inside': { shapes: road + letters },
  'with hairlines from a bucket fill': {
    shapes: stroke(LOOP, ROAD) + stroke(LOOP, ROAD - 5, '#eee') + stroke(LOOP, ROAD - 8),
  },
  'with a red start line': { shapes: road + across(START, rect(-2, -20, 4, 40, 'red')), start: true },
  'with a pale start block': { shapes: road + across(START, rect(-10, -15, 20, 30, '#cfc')), start: true },
  'with a white start line': { shapes: road + across(START, rect(-3, -20, 6, 40, 'white')), start: true },
  'with a chequered start line': { shapes: road + across(START, chequers(6, 3)), start: true },
  'with a coarse chequered start line': { shapes: road + across(START, chequers(9, 2)), start: true },
  'with a dashed lane line': { shapes: road + dashed(3, 'white', '16 12') },
  'with a solid lane line': { shapes: road + stroke(LOOP, 3, 'white') },
  'with kerbs and lane lines on grass': {
    shapes:
      stroke(LOOP, ROAD + 4, 'white') +
      dashed(ROAD + 4, 'red', '10 10') +
      stroke(LOOP, ROAD - 2, '#555') +
      dashed(2, 'white', '14 14'),
    ...GRASS,
  },
  'among trees that touch it': { shapes: scatter(70, (x, y, r) => disc(x, y, 8 + 12 * r, '#151')) + grey, ...GRASS },
  'round a lake that touches it on two sides': {
    shapes: rect(290, 150, 70, 330, '#39f') + rect(290, 0, 70, 150, '#39f') + grey,
    ...GRASS,
  },
  'round an infield of another colour': { shapes: fill(LOOP, '#3a3') + road },
  'round a coloured infield with a white building': {
    shapes: fill(LOOP, '#3a3') + road + rect(270, 200, 90, 70, 'white'),
  },
  'round a drawn pond': { shapes: road + disc(320, 240, 55, 'none', 'stroke="black" stroke-width="2"') },
  'with a thin line drawn through it': { shapes: road + rect(318, 0, 2, 480, 'black') },
  'in a thin frame': { shapes: road + frame(3, 2) },
  'in a thick frame': { shapes: road + frame(0, 24) },
  'on squared paper': { shapes: ruled('#68c') + road },
  'on a gradient': { shapes: gradient('#fff', '#06c') + stroke(LOOP, ROAD, '#555') },
  'on unevenly lit, grainy paper': {
    shapes:
      gradient('#f4eee0', '#6c665c') +
      scatter(3000, (x, y, r) => disc(x, y, 2, r < 0.5 ? '#0002' : '#fff2')) +
      stroke(LOOP, ROAD, '#0008'),
  },
  'on mown stripes': {
    shapes: [0, 1, 2, 3, 4, 5, 6, 7].map((i) => rect(80 * i, 0, 40, 480, '#6c5')).join('') + grey,
    ...GRASS,
  },
  'between thin outlines': { shapes: outlined(LOOP, 1.5) },
  'between thick outlines': { shapes: outlined(LOOP, 9) },
  'between outlines, with a start line': {
    shapes: outlined(LOOP, 2) + across(START, rect(-2, -15, 4, 30, 'black')),
    start: true,
  },
  'between outlines, with a lane line and a caption': {
    shapes: outlined(LOOP, 2) + dashed(2, 'black', '12 12') + letters,
  },
  'between outlines, in a frame': { shapes: outlined(LOOP, 2) + frame(3, 2) },
  'between outlines, on grass': { shapes: outlined(LOOP, 1.5), ...GRASS },
  'between square outlines': { shapes: outlined(SQUARE, 2), points: SQUARE },
  'between outlines that share a wall': { shapes: outlined(COMB, 2), points: COMB },
  'between outlines that share a wall, with a start line': {
    shapes: outlined(COMB, 2) + rect(300, 405, 4, 30, 'black'),
    points: COMB,
  },
  'as a pen line': { shapes: stroke(LOOP, 4), road: 4 },
  'as a pen line whose ends overshoot': {
    shapes: stroke(LOOP, 4) + across(START, open(pairs('-20,-9 0,0 20,-9'), 4)),
    road: 4,
    note: /ran past each other/,
  },
  'as a square round a lake': { shapes: stroke(SQUARE, ROAD) + disc(320, 240, 110, 'black'), points: SQUARE },
  'with stretches that nearly touch': { shapes: stroke(COMB, ROAD), points: COMB },
  'as a pen line that skips': { shapes: stroke(LOOP, 3) + skip(0), road: 3, note: /did not meet/ },
  'between outlines, the outer of which skips': { shapes: outlined(LOOP, 2) + skip(-15) },
  'between outlines, the inner of which skips': { shapes: outlined(LOOP, 2) + skip(15) },
  'from a spray can': { shapes: spray },
  'beside a pair of axes': { shapes: road + open(pairs('10,10 10,470 630,470'), 2) },
  'in a screenshot of a window': { shapes: windowParts + road, ground: '#c9d3e2' },
  'in a screenshot of a dark window': { shapes: windowParts + outlined(LOOP, 2), ground: '#202020' },
  'in a coarse JPEG': { shapes: stroke(LOOP, ROAD, '#d33'), ...GRASS, jpegQuality: 10 },
  'in a photo of paper on a table': { shapes: table + stroke(LOOP, 14, '#223') + light, road: 14, ...PHOTO },
  'in a photo with a shadow': { shapes: stroke(LOOP, 12, '#c33') + light + shadow, road: 12, ...PHOTO },
  'between outlines, in a photo of squared paper': {
    shapes: outlined(LOOP, 3) + ruled('#68c6') + light,
    ...PHOTO,
  },
  'of uneven width': { shapes: stroke(LOOP, 16) + open(LOOP.slice(0, 180), 40) },
  'whose round ends nearly meet': { shapes: open(LOOP.slice(0, 349), ROAD), note: /did not meet/ },
  'whose ends miss by two widths': { shapes: open(LOOP.slice(0, 340), ROAD) + letters, note: /did not meet/ },
  'as a figure of eight': { shapes: stroke(EIGHT, ROAD), ...AS_EIGHT },
  'as a figure of eight in pen': { shapes: stroke(EIGHT, 4), ...AS_EIGHT, road: 4 },
  'as a figure of eight between outlines': { shapes: outlined(EIGHT, 2), ...AS_EIGHT },
  'as a figure of eight with a bridge drawn in': {
    shapes: outlined(EIGHT, 2) + open(EIGHT.slice(92, 109), ROAD + 4) + open(EIGHT.slice(90, 111), ROAD, 'white'),
    ...AS_EIGHT,
  },
  'as a figure of eight on grass, with a lane line': {
    shapes: stroke(EIGHT, ROAD, '#555') + stroke(EIGHT, 2, 'white'),
    ...GRASS,
    ...AS_EIGHT,
  },
  'as a figure of eight in a frame': { shapes: stroke(EIGHT, ROAD) + frame(3, 2), ...AS_EIGHT },
  'in a photo of a figure of eight': { shapes: stroke(EIGHT, 10) + light, ...PHOTO, ...AS_EIGHT, road: 10 },
  'with a curl inside': { shapes: stroke(CURL, 20), points: CURL, road: 20, crossings: 1 },
  'with stretches that touch': { shapes: stroke(WAIST, ROAD), points: WAIST },
  'between outlines, with stretches that touch': { shapes: outlined(WAIST, 2), points: WAIST },
};

const OPEN = /not a closed loop/;
const BRANCH = /road branches/;
const GAP = LOOP[0].map((value, axis) => (value + LOOP[309][axis]) / 2);

export const FAULTS = {
  'a road with a gap': { shapes: open(LOOP.slice(0, 310), ROAD), message: OPEN, place: GAP },
  'a road with a gap, beside a caption': {
    shapes: open(LOOP.slice(0, 310), ROAD) + letters,
    message: OPEN,
    place: GAP,
  },
  'a road with a gap, in a frame': { shapes: open(LOOP.slice(0, 310), ROAD) + frame(0, 24), message: OPEN, place: GAP },
  'a road with a gap, in a frame with a margin': {
    shapes: open(LOOP.slice(0, 310), ROAD) + frame(10, 14),
    message: OPEN,
    place: GAP,
  },
  'a kerbed road with a gap': {
    shapes: open(LOOP.slice(0, 310), ROAD + 8, 'white') + open(LOOP.slice(0, 310), ROAD, '#555'),
    ...GRASS,
    message: OPEN,
    place: GAP,
  },
  'a pen line with a gap': { shapes: open(LOOP.slice(0, 310), 3), message: OPEN, place: GAP },
  'a blot': { shapes: fill(LOOP, 'black'), message: OPEN },
  'a short cut': { shapes: road + open([LOOP[60], LOOP[240]], ROAD), message: BRANCH },
  'a narrower short cut': { shapes: road + open([LOOP[60], LOOP[240]], 0.6 * ROAD), message: BRANCH },
  'a pit lane': { shapes: stroke(SQUARE, ROAD) + open(pairs('200,430 240,385 400,385 440,430'), 22), message: BRANCH },
  'a dead end': {
    shapes: stroke(SQUARE, ROAD) + open(pairs('320,430 320,250'), ROAD),
    message: BRANCH,
    place: [320, 430],
  },
  'a figure of eight with a dead end': {
    shapes: stroke(EIGHT, 14) + open(pairs('590,240 420,240'), 14),
    message: BRANCH,
    place: [590, 240],
  },
  'a figure of eight with a gap': {
    shapes: open([...EIGHT.slice(57), ...EIGHT.slice(0, 44)], 14),
    message: OPEN,
    place: [585, 240],
  },
  'two rings that overlap': {
    shapes: [230, 410].map((x) => disc(x, 240, 160, 'none', 'stroke="black" stroke-width="16"')).join(''),
    message: BRANCH,
  },
  'a photo of a road with a gap': {
    shapes: open(LOOP.slice(0, 310), 10) + light + shadow,
    ...PHOTO,
    message: OPEN,
    place: GAP,
  },
  'a photo of blank paper': { shapes: light, ...PHOTO, message: /no road/ },
  'a blank picture': { shapes: '', message: /no road/ },
  'nothing but specks': { shapes: scatter(300, (x, y) => disc(x, y, 1.5, 'black')), message: /no road/ },
};
