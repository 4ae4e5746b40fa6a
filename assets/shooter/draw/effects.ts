import { around, faded, halo, moved, PAINTS, patch, ring, starPoints } from './pen.ts';

const PUFFS = 7;
/** From hot to cold: a puff's rim and its heart. */
const FIRE = [
  ['#ffe066', '#ffffff'],
  ['#ffb02e', '#fff6c4'],
  ['#ff7a29', '#ffd84d'],
  ['#e8452c', '#ff9d33'],
  ['#8f2a3c', '#e8552e'],
  ['#4a2542', '#8f2f3c'],
  ['#2d2340', '#4a2a45'],
];

export const EXPLOSION_FRAMES = FIRE.length + 1;

/** A flash, then puffs of fire that fly apart, cool and shrink. */
export function explosion(frame) {
  if (frame === 0) return halo('gold', 90) + patch('#fff', starPoints(7, 74, 30));
  const age = frame / FIRE.length;
  const puffs = (color, share) =>
    Array.from({ length: PUFFS }, (_, i) => {
      const odd = ((i * 3) % PUFFS) / PUFFS;
      const distance = (14 + 52 * Math.sqrt(age)) * (0.65 + 0.4 * odd) * (0.6 + 0.4 * share);
      const radius = (40 - 14 * odd) * (1.15 - 0.9 * age) * share;
      return moved(
        `rotate(${(360 * i) / PUFFS + 25 * odd})`,
        `<circle cy="${distance}" r="${radius}" fill="${color}"/>`,
      );
    }).join('');
  const [rim, heart] = FIRE[frame - 1];
  const shard = patch(
    PAINTS.gold[0],
    `0,${-60 - 36 * age} 3,${-44 - 46 * age} 0,${-26 - 62 * age} -3,${-44 - 46 * age}`,
  );
  return faded(1 - age, halo('amber', 98), around(5, shard)) + faded(1.5 - age, puffs(rim, 1), puffs(heart, 0.66));
}

export const shockwave = `
  <radialGradient id="wave">
    <stop offset="0.6" stop-color="${PAINTS.blue[2]}" stop-opacity="0"/>
    <stop offset="0.92" stop-color="${PAINTS.blue[1]}" stop-opacity="0.45"/>
    <stop offset="0.97" stop-color="#fff"/>
    <stop offset="1" stop-color="${PAINTS.blue[1]}" stop-opacity="0"/>
  </radialGradient>
  <circle r="98" fill="url(#wave)"/>${faded(0.4, ring(PAINTS.blue[0], 0.8, 84))}`;
