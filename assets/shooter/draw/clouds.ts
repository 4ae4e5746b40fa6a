import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';

const SIZE = 256;
const WAVES = 120;
/** Crests across the picture. */
const FREQUENCY = { least: 2, most: 40 };
const CONTRAST = 50;

/** A sum of waves that fit the picture a whole number of times, so it has no seam. */
function cloud(seed) {
  const generator = mersenne(seed);
  const turn = () => 2 * Math.PI * uniformFloat64(generator);
  const waves = Array.from({ length: WAVES }, (_, i) => {
    const frequency = FREQUENCY.least * (FREQUENCY.most / FREQUENCY.least) ** (i / WAVES);
    const angle = turn();
    const [across, down] = [Math.cos(angle), Math.sin(angle)].map((share) => Math.round(frequency * share));
    return { across, down, phase: turn(), height: 0.4 / frequency };
  });
  return (x, y) =>
    waves.reduce(
      (sum, { across, down, phase, height }) =>
        sum + height * Math.sin((2 * Math.PI * (across * x + down * y)) / SIZE + phase),
      0,
    );
}

/** Three unrelated clouds, one in each colour, from which the view makes water, lava and nebula. */
export function clouds() {
  const channels = [1, 2, 3].map(cloud);
  const data = Uint8ClampedArray.from({ length: 3 * SIZE * SIZE }, (_, i) => {
    const pixel = Math.floor(i / 3);
    return 128 + CONTRAST * channels[i % 3](pixel % SIZE, Math.floor(pixel / SIZE));
  });
  return { width: SIZE, height: SIZE, channels: 3, data };
}
