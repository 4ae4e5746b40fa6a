// Draws the arcade's flag: a sun that rises behind a stepped tower, over three waves.
// Run `npm run ts assets/flag/make-emblem.ts` to write emblem.png and emblem-square.png.
import { writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';

const HEIGHT = 1024;
const NIGHT = '#1b2c72';
const GOLD = '#ffc23d';
const IVORY = '#fff5e0';
const TEAL = '#12a5b4';

const HORIZON = 715;
const SUN = { y: 470, radius: 255 };
const BANDS = ['#b81f4b', '#dc2b40', '#f04a35', '#fa7430'];
const TIERS = [370, 290, 210, 130];
const TIER_HEIGHT = 84;
const WAVE_LENGTH = 256;

/** An evening sky, in bands that grow brighter toward the sea. */
function bands(width) {
  const band = (color, index) =>
    `<rect y="${(index * HORIZON) / BANDS.length}" width="${width}" height="${HEIGHT}" fill="${color}"/>`;
  return BANDS.map(band).join('');
}

/** A row of arches, which makes the tower an arcade. */
function arches(x, floor, count) {
  const arch = (_, index) => {
    const left = x + (index - (count - 1) / 2) * 80 - 19;
    return `<path d="M${left},${floor - 12} v-34 a19,19 0 0 1 38,0 v34z"/>`;
  };
  return `<g fill="${IVORY}">${Array.from({ length: count }, arch).join('')}</g>`;
}

function tower(x) {
  const tiers = TIERS.map((width, tier) => {
    const floor = HORIZON - 30 - tier * TIER_HEIGHT;
    const wall = `<rect x="${x - width / 2}" y="${floor - TIER_HEIGHT}" width="${width}" height="${TIER_HEIGHT + 90}"/>`;
    return { wall, windows: arches(x, floor, TIERS.length - tier) };
  });
  const top = HORIZON - 30 - TIERS.length * TIER_HEIGHT;
  const pennant = `<path d="M${x - 5},${top + 1} v-92 h10 l78,27 l-78,27 v38z"/>`;
  return `<g fill="${NIGHT}">${tiers.map(({ wall }) => wall).join('')}${pennant}</g>
    ${tiers.map(({ windows }) => windows).join('')}`;
}

function wave(width, y, color) {
  const half = WAVE_LENGTH / 2;
  const swells = `t${half},0 `.repeat(Math.ceil(width / half));
  return `<path fill="${color}" d="M0,${y} q${half / 2},-38 ${half},0 ${swells} V${HEIGHT} H0z"/>`;
}

function emblem(width, x) {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${HEIGHT}">
    ${bands(width)}
    <circle cx="${x}" cy="${SUN.y}" r="${SUN.radius + 46}" fill="${NIGHT}" stroke="${IVORY}" stroke-width="18"/>
    <circle cx="${x}" cy="${SUN.y}" r="${SUN.radius + 14}" fill="${GOLD}"/>
    ${tower(x)}
    ${wave(width, HORIZON, IVORY)}
    ${wave(width, HORIZON + 44, TEAL)}
    ${wave(width, HORIZON + 108, IVORY)}
    ${wave(width, HORIZON + 136, NIGHT)}
  </svg>`;
}

function save(name, svg) {
  writeFileSync(new URL(name, import.meta.url), new Resvg(svg).render().asPng());
}

save('emblem.png', emblem(1.5 * HEIGHT, 0.6 * HEIGHT));
save('emblem-square.png', emblem(HEIGHT, HEIGHT / 2));
