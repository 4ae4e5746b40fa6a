// Where a ship will drift. The pilots plan with this, and the view draws it for learners.
import { type Motion, type Sun, type Vector, wrap } from './arena.ts';

/**
 * The places after each `stride` ticks of coasting, up to `ticks` or the first that lies in a sun.
 * With a stride of 1 it is what the shared systems will do; a longer one is cheaper and rougher.
 */
export function forecast(start: Motion, suns: readonly Sun[], ticks: number, stride: number): Vector[] {
  let { x, z, velocityX, velocityZ } = start;
  const path: Vector[] = [];
  for (let tick = 0; tick < ticks; tick += stride) {
    // A tick pulls before it moves, so on average the first stride has felt only about half of its pull.
    const pulledFor = tick === 0 ? (stride + 1) / 2 : stride;
    for (const sun of suns) {
      const towardX = sun.x - x;
      const towardZ = sun.z - z;
      const squared = towardX * towardX + towardZ * towardZ;
      if (squared < sun.radius * sun.radius) return path;
      const pull = (pulledFor * sun.strength) / (squared * Math.sqrt(squared));
      velocityX += towardX * pull;
      velocityZ += towardZ * pull;
    }
    x = wrap(x + velocityX * stride);
    z = wrap(z + velocityZ * stride);
    path.push({ x, z });
  }
  return path;
}
