import { DEGREE, wrapAngle } from '../../dist/index.js';

/** Spacewar with nothing to hit the ship: it turns exactly 4° for each tick of full input. */
export const QUIET_DUEL = 'scene=spacewar&opponent=human&paused';

export async function shipOf(arcade, seat = 0) {
  const { entities } = await arcade.report({ entities: true });
  return entities.find((entity) => entity.Player?.seat === seat);
}

/** Degrees to the left that a seat's ship turns in the next ticks. */
export async function turnIn(arcade, ticks, seat = 0) {
  const before = (await shipOf(arcade, seat)).Heading.angle;
  await arcade.step(ticks);
  const turn = wrapAngle((await shipOf(arcade, seat)).Heading.angle - before) / DEGREE;
  return Number(turn.toFixed(6)) + 0;
}
