// Draws the maze's sprite sheet: a row each for the gem, the roaming hunter, the chasing hunter and the goal.
// Run `npm run ts assets/maze/make-sprites.ts` to write sprites.png.
import { writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import { decode, encode } from 'fast-png';

const CELL_PIXELS = 256;
const FRAMES = 8;
const SHADE_STEP = 5;
const TURN = 2 * Math.PI;

const times = (count, draw) => Array.from({ length: count }, (_, index) => draw(index)).join('');
const stops = (...list) =>
  list.map(([at, color, opacity = 1]) => `<stop offset="${at}" stop-color="${color}" stop-opacity="${opacity}"/>`);
const radial = (id, ...list) => `<radialGradient id="${id}">${stops(...list).join('')}</radialGradient>`;
const downward = (id, ...list) =>
  `<linearGradient id="${id}" x2="0" y2="1">${stops(...list).join('')}</linearGradient>`;

const DEFINITIONS = [
  radial('sun', [0, '#fff'], [0.5, '#fff6d6'], [1, '#ffd36b', 0]),
  radial('roaming', [0, '#b9a4ff', 0.7], [1, '#7a55ff', 0]),
  radial('chasing', [0, '#ff5a3c', 0.8], [1, '#ff1f3d', 0]),
  downward('cloak', [0, '#2c2148'], [0.45, '#150e28'], [0.85, '#0a0616', 0.92], [1, '#0a0616', 0.2]),
  downward('bone', [0, '#8d84a8'], [0.35, '#f2ecdc'], [1, '#b3a99c']),
  '<filter id="blur" x="-50%" y="-50%" width="200%" height="200%"><feGaussianBlur stdDeviation="4"/></filter>',
].join('');

/** Each drawing fills -100 to 100 both ways, and loops as `phase` goes from 0 to 1. */
function gem(phase) {
  const sides = 8;
  const rings = [
    [24, -44],
    [46, -18],
    [0, 58],
  ];
  const angleOf = (side) => ((side + phase) / sides) * TURN;
  const point = ([radius, y], side) =>
    `${radius * Math.sin(angleOf(side))},${y + 0.2 * radius * Math.cos(angleOf(side))}`;
  const facet = (ring, side) => {
    const angle = angleOf(side + 0.5);
    if (Math.cos(angle) < (ring === 0 ? -0.3 : 0.1)) return '';
    const light = 40 - 10 * ring + 22 * Math.cos(angle + 0.7) + 11 * Math.sin(5 * angle + 2 * ring);
    const [upper, lower] = [rings[ring], rings[ring + 1]];
    const corners = [point(upper, side), point(upper, side + 1), point(lower, side + 1), point(lower, side)];
    return `<path d="M${corners.join(' ')}z" fill="hsl(${Math.round(172 - light / 2)},90%,${Math.round(light)}%)"/>`;
  };
  const glint = 0.6 + 0.4 * Math.sin(phase * TURN);
  return `<g transform="scale(1.5)"><g stroke="#d6ffe9" stroke-opacity=".75" stroke-width="1.2" stroke-linejoin="round">
      ${times(sides, (side) => facet(1, side))}${times(sides, (side) => facet(0, side))}
      <path d="M${times(sides, (side) => `${point(rings[0], side)} `)}z" fill="#b4ffd9"/>
    </g>
    <path transform="translate(-24 -30) scale(${glint})" fill="#fff" d="M0-26Q2-2 26 0Q2 2 0 26Q-2 2-26 0Q-2-2 0-26"/></g>`;
}

function cloakOutline(phase) {
  const tatters = 7;
  const hem = times(tatters, (index) => {
    const x = 50 - (100 * (index + 0.5)) / tatters;
    const wave = Math.sin(phase * TURN + index * 1.9);
    const tip = `${x * 1.05 + 6 * wave},${88 - Math.abs(x) * 0.35 + 5 * Math.cos(phase * TURN + index * 2.6)}`;
    return `Q${x + 6 - 3 * wave},66 ${tip}Q${x - 1 - 3 * wave},66 ${x - 50 / tatters},${46 + 9 * (index % 2)}`;
  });
  return `M0-90C20-84 33-64 33-40C48-32 54-10 50 44${hem}C-54-10-48-32-33-40C-33-64-20-84 0-90z`;
}

/** The right half of a hunter, but for its cloak. */
function halfOfHunter(phase, { light, edge, reach }) {
  const sway = 4 * Math.sin(phase * TURN);
  const claw = (index) =>
    `<path transform="rotate(${index * 24 - 40})" d="M-2.2 0Q-5 14 ${-3 - index} 27Q0 14 2.2 0z" fill="#ded6c8"/>`;
  return `<path d="M12-14Q22 20 ${17 + sway} 58M30-18Q40 10 ${36 - sway} 44" fill="none" stroke="${edge}" opacity=".22" stroke-width="1.6"/>
    <g transform="translate(38 -24) rotate(${sway - reach})">
      <path d="M-9-6Q12-10 17 34L10 29 5 42-1 31-8 40Q-14 14-9-6" fill="#1b1332" stroke="${edge}" stroke-opacity=".6"/>
      <g transform="translate(5 33) rotate(${reach * 0.3}) scale(.85)">${times(4, claw)}</g>
    </g>
    <path d="M11-68Q27-72 29-94Q38-68 20-56z" fill="url(#bone)"/>
    <path d="M3.5-45Q9-54 16-55Q17-42 9-41z" fill="#08040f"/>
    <circle cx="10" cy="-47" r="15" fill="url(#${light})"/><ellipse cx="10" cy="-46.5" rx="2.6" ry="3.2" fill="#fff"/>
    <path d="M0-39 2.6-33H0M12-40 11-30" fill="#08040f" stroke="#08040f" stroke-width=".8"/>`;
}

function hunter(phase, mood) {
  const outline = cloakOutline(phase);
  const half = halfOfHunter(phase, mood);
  const jaw = mood.gape * (1 + 0.25 * Math.sin(phase * TURN));
  return `<g transform="translate(0 ${2 + 2 * Math.sin(phase * TURN)}) scale(.95)">
    <path d="${outline}" fill="none" stroke="${mood.edge}" stroke-width="7" opacity=".8" filter="url(#blur)"/>
    <path d="${outline}" fill="url(#cloak)" stroke="${mood.edge}" stroke-opacity=".7" stroke-linejoin="round"/>
    <path d="M0-76C18-70 27-50 24-34Q16-14 0-4Q-16-14-24-34C-27-50-18-70 0-76" fill="#05020b" stroke="#463873" stroke-width="2"/>
    <ellipse cy="-22" rx="${jaw}" ry="${jaw}" fill="url(#${mood.light})"/>
    <path d="M0-68C14-68 20-58 19-44Q18-36 13-33L10-21 7-28 5-22 2.5-28 0-22-2.5-28-5-22-7-28-10-21-13-33Q-18-36-19-44C-20-58-14-68 0-68" fill="url(#bone)"/>
    <path d="M-3-68 0-61-3-57 0-52" fill="none" stroke="#3b3350" stroke-width=".9"/>
    ${half}<g transform="scale(-1 1)">${half}</g></g>`;
}

function goal(phase) {
  const around = (count, direction, shape) =>
    times(count, (index) => `<path transform="rotate(${((index + direction * phase) * 360) / count})" d="${shape}"/>`);
  return `<circle r="36" fill="url(#sun)"/>
    <g fill="#ffe9a8" opacity=".55">${around(12, 1, 'M-3-22 0-58 3-22z')}</g>
    <g fill="none" stroke="#ffd36b" stroke-width="1.6"><circle r="62"/><circle r="80" stroke-width="2.4"/>
      ${around(24, -1, 'M-8-66H5V-76H-4V-71H1')}</g>
    <g fill="#ffe9a8">${around(16, 1, 'M0-95 3-88 0-83-3-88z')}</g>`;
}

const ROWS = [
  gem,
  (phase) => hunter(phase, { light: 'roaming', edge: '#9d82ff', reach: 12, gape: 6 }),
  (phase) => hunter(phase, { light: 'chasing', edge: '#ff4a4a', reach: 48, gape: 15 }),
  goal,
];

const cell = (draw, row, frame) =>
  `<g transform="translate(${200 * frame + 100} ${200 * row + 100})">${draw(frame / FRAMES)}</g>`;
const sheet = `<svg xmlns="http://www.w3.org/2000/svg" width="${FRAMES * CELL_PIXELS}" height="${ROWS.length * CELL_PIXELS}"
  viewBox="0 0 ${FRAMES * 200} ${ROWS.length * 200}"><defs>${DEFINITIONS}</defs>
  ${ROWS.map((draw, row) => times(FRAMES, (frame) => cell(draw, row, frame))).join('')}</svg>`;
const picture = decode(new Resvg(sheet).render().asPng());
// Coarser shades cannot be told apart in play, and halve the download.
const data = picture.data.map((byte) => Math.round(byte / SHADE_STEP) * SHADE_STEP);
writeFileSync(new URL('sprites.png', import.meta.url), encode({ ...picture, data }, { zlib: { level: 9 } }));
