import { Bullet, Collider, Drift, definePlugin, Gun, Heading, Hit, Player, Position, Velocity } from 'babylon-arcade';
import { openScene } from 'babylon-arcade/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const range = definePlugin({ name: 'range', scenes: [{ name: 'range', setup() {} }] });

/** A gun at the origin, and a player straight along -z (heading π/2) unless other parts say otherwise. */
async function firing(pattern, ...playerParts) {
  const game = await openScene('range', { plugins: [range] });
  const shooter = game.world.spawn(Position(), Gun(pattern));
  const player = game.world.spawn(Player(), Position({ z: -10 }), Collider({ radius: 0.01, hits: '' }));
  for (const part of playerParts) game.world.add(player, part);
  const headings = () => game.world.query(Bullet).map((bullet) => game.world.get(bullet, Heading).angle);
  return { ...game, shooter, player, headings };
}

const near = (angles) => angles.map((angle) => expect.closeTo(angle, 9));
const QUARTER = Math.PI / 2;

test.each([
  ['aimed', {}, [QUARTER]],
  ['fan', { count: 3, spread: 0.3 }, [QUARTER - 0.3, QUARTER, QUARTER + 0.3]],
  ['even fan', { count: 2, spread: 0.4 }, [QUARTER - 0.2, QUARTER + 0.2]],
  ['ring', { count: 4 }, [1, 2, 3, 4].map((quarters) => quarters * QUARTER)],
  ['spiral', { aim: 'heading', spin: 0.4, interval: 4 }, [0, 0.4, 0.8]],
])('one line gives an entity the pattern: %s', async (_, pattern, angles) => {
  const { step, headings } = await firing(pattern);
  step(10);
  expect(headings()).toEqual(near(angles));
});

test('bursts come in groups, after the wait, until the volleys are spent', async () => {
  const { world, step } = await firing({ burst: 3, burstInterval: 2, interval: 10, wait: 5, volleys: 5 });
  step(60);
  expect(world.query(Bullet).map((bullet) => world.tick - world.age(bullet))).toEqual([4, 6, 8, 18, 20]);
});

test('leading aim hits a slower player on any straight course, also on a drifting field', async () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  const cases = [between(-8, 8), between(2, 8), between(-0.1, 0.1), between(-0.1, 0.1), between(-0.3, 0.3)];
  await fc.assert(
    fc.asyncProperty(...cases, async (x, z, speedX, speedZ, drift) => {
      const target = [Position({ x, z }), Velocity({ x: speedX, z: speedZ + drift })];
      const game = await firing({ aim: 'lead', speed: 0.25, radius: 0.01, volleys: 1 }, ...target);
      game.world.resource(Drift).z = drift;
      game.step(120);
      expect(game.events(Hit).map(({ other }) => other)).toContain(game.player);
    }),
    { numRuns: 20 },
  );
});

test('leading aim points straight at a player who outruns the bullet', async () => {
  const { step, headings } = await firing({ aim: 'lead', speed: 0.1 }, Velocity({ x: 1 }));
  step();
  expect(headings()).toEqual(near([QUARTER]));
});

test('a gun aims at the nearest player, and along its own heading when there is none', async () => {
  const { world, step, shooter, headings } = await firing({ interval: 1 });
  world.spawn(Player({ seat: 1 }), Position({ z: 3 }));
  world.add(shooter, Heading({ angle: 1 }));
  step();
  for (const player of world.query(Player)) world.remove(player, Player);
  step();
  expect(headings()).toEqual(near([-QUARTER, 1]));
});

test('an unknown aim is named, with the choices', async () => {
  const { step } = await firing({ aim: 'boss' });
  expect(() => step()).toThrow('"player", "lead" or "heading", not "boss"');
});

test("in the shooter, a plugin's gun with no settings kills a player who holds still", async () => {
  const { world, step, status } = await openScene('shooter');
  world.spawn(Position({ x: 2, z: -3 }), Gun());
  step(30);
  expect(status().lives).toBe(2);
});
