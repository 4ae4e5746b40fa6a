// The race car's one texture, which car.ts puts into the model.
const SIZE = 256;
/** Faces keep this many pixels from the edge of a region, so that its neighbours do not bleed in. */
const MARGIN = 3;

const fill = (colour) => `<rect width="100%" height="100%" fill="${colour}"/>`;
const fade = (id, top, bottom) =>
  `<linearGradient id="${id}" x2="0" y2="1"><stop stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/>
  </linearGradient>${fill(`url(#${id})`)}`;
const spokes = [0, 72, 144, 216, 288].map(
  (angle) => `<path d="M28 32l2-21h4l2 21z" fill="#e6ebf2" transform="rotate(${angle} 32 32)"/>`,
);
const tailLamps = (colour, core) =>
  [8, 88].map(
    (x) => `<rect x="${x}" y="8" width="32" height="15" rx="6" fill="${colour}"/>
      <rect x="${x + 5}" y="13" width="22" height="5" rx="2" fill="${core}"/>`,
  );

/** Each is `[left, top, width, height, shapes]`, in pixels. */
const PICTURES = {
  gloss: [0, 0, 32, 64, fill('#fff')],
  sill: [32, 0, 32, 64, fade('sill', '#f4f4f4', '#8d8d96')],
  white: [64, 0, 32, 64, fill('#fff')],
  carbon: [96, 0, 32, 64, fill('#2b2f3a')],
  rubber: [128, 0, 32, 64, fill('#1a1c22')],
  steel: [160, 0, 32, 64, fade('steel', '#e8edf4', '#6f7888')],
  glass: [192, 0, 64, 64, fade('glass', '#3d6a96', '#121c30')],
  wing: [0, 64, 64, 64, fade('wing', '#3a4050', '#232733')],
  headlamp: [64, 64, 64, 64, fill('#fff7d6')],
  rim: [
    128,
    64,
    64,
    64,
    `${fill('#1a1c22')}<circle cx="32" cy="32" r="21" fill="#11131a" stroke="#e6ebf2" stroke-width="3"/>
    ${spokes.join('')}<circle cx="32" cy="32" r="5" fill="#ffc857"/>`,
  ],
  number: [192, 64, 64, 64, `${fill('#fff')}<path d="M32 10l19 22-19 22-19-22z" fill="#232733"/>`],
  tail: [
    0,
    128,
    128,
    48,
    `${fill('#1c1f28')}${tailLamps('#b3121f', '#f0453f').join('')}<path d="M40 15h48" stroke="#b3121f" stroke-width="3"/>
    <rect x="48" y="26" width="32" height="15" rx="2" fill="#ffe9a8"/>
    <path d="M52 33.5h24" stroke="#232733" stroke-width="7" stroke-dasharray="3 1.2"/>
    <path d="M8 31h32m48 0h32M8 37h32m48 0h32" stroke="#3a4050" stroke-width="2"/>`,
  ],
  brake: [128, 128, 128, 32, `${fill('#ff2a22')}${tailLamps('#ff7a55', '#fff1d8').join('')}`],
};

export const ATLAS = `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE}" height="${SIZE}">${fill('#1c1f28')}${Object.values(
  PICTURES,
)
  .map(([x, y, width, height, shapes]) => `<svg x="${x}" y="${y}" width="${width}" height="${height}">${shapes}</svg>`)
  .join('')}</svg>`;

/** Where each picture lies, as shares of the atlas: `[left, top, width, height]`. */
export const REGIONS = Object.fromEntries(
  Object.entries(PICTURES).map(([name, [x, y, width, height]]) => [
    name,
    [x + MARGIN, y + MARGIN, width - 2 * MARGIN, height - 2 * MARGIN].map((pixels) => pixels / SIZE),
  ]),
);
