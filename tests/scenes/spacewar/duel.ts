// Plays rounds between two computer pilots.
import { Died, Player } from 'babylon-arcade';
import { openScene } from 'babylon-arcade/testing';

/** The first round of a seed. The components are passed in, since tests use the source and the benchmark the build. */
async function playRound({ Computer, Round, Ship }, { seed, wedge, needle, ...settings }) {
  const game = await openScene('spacewar', { ...settings, seed, options: { ...settings.options, opponent: needle } });
  const { world } = game;
  const ship = world.find(Ship, Player);
  world.remove(ship, Player);
  world.add(ship, Computer({ skill: wedge }));

  const ticks = game.stepUntil(() => world.resource(Round).isDecided);
  const fates = [];
  for (const { entity } of game.events(Died)) fates[world.get(entity, Ship).side] = world.get(entity, Ship).fate;
  return { ticks, scorer: world.resource(Round).scorer, fates };
}

/** Seeds 1 to `rounds`. */
export async function playRounds(parts, { rounds = 100, ...settings }) {
  const played = [];
  for (let seed = 1; seed <= rounds; seed++) played.push(await playRound(parts, { ...settings, seed }));
  return played;
}

/** As the wedge sees it. */
export function summarise(rounds) {
  const count = (holds) => rounds.filter(holds).length;
  const ticks = rounds.map((round) => round.ticks).sort((a, b) => a - b);
  return {
    won: count(({ scorer }) => scorer === 0),
    lost: count(({ scorer }) => scorer === 1),
    drawn: count(({ scorer }) => scorer < 0),
    burnt: count(({ fates }) => fates[0] === 'sun'),
    medianTicks: ticks[ticks.length >> 1],
    longestTicks: ticks.at(-1),
  };
}
