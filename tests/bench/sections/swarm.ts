import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { row } from '../table.ts';
import { interleave, median, percentile } from '../timing.ts';

const MANY = 100_000;
const FEW = 10_000;
const PEERS = { 'typed-arrays': 'bare typed arrays', bitecs: 'plain bitECS', objects: 'plain objects', koota: 'koota' };
/** Two lifetimes, so that every bullet has been replaced and the code is compiled. */
const WARM_UP_TICKS = 240;
const ROUNDS = 30;
const TICKS_A_ROUND = 20;

function startSwarm(peer, bullets) {
  const worker = new Worker(new URL('../swarm/thread.ts', import.meta.url), { workerData: { peer, bullets } });
  return {
    async ask(job, argument) {
      worker.postMessage([job, argument]);
      return (await once(worker, 'message'))[0];
    },
    stop: () => worker.terminate(),
  };
}

async function compare(swarms) {
  const entries = Object.entries(swarms);
  for (const [, swarm] of entries) await swarm.ask('ticks', WARM_UP_TICKS);
  const contenders = entries.map(([name, swarm]) => [name, () => swarm.ask('ticks', TICKS_A_ROUND)]);
  const ticks = await interleave(Object.fromEntries(contenders), ROUNDS);

  const hits = await swarms.arcade.ask('hits');
  for (const peer of Object.keys(PEERS)) {
    const counted = await swarms[peer].ask('hits');
    if (counted !== hits) throw new Error(`${peer} counted ${counted} hits, and the arcade ${hits}.`);
  }

  const ours = median(ticks.arcade);
  const against = (peer) => ours / median(ticks[peer]);
  return [
    row('Tick of 100,000 bullets', ours, 'ms'),
    ...Object.entries(PEERS).map(([peer, name]) =>
      row(`… against ${name}`, against(peer), '× their time', peer === 'typed-arrays' ? ['≤', 2] : ['<', 1]),
    ),
    row('… against 10,000 bullets', against('few'), '× the time', ['≤', 13]),
    row('… at the 99th percentile', percentile(ticks.arcade, 0.99), 'ms'),
    row('… allocates on the heap', (await swarms.arcade.ask('bytesPerTick', 240)) / 1000, 'kB'),
    row('Hits, the same for every peer', hits, ''),
  ];
}

async function snapshots(swarm) {
  const { samples } = await interleave({ samples: () => swarm.ask('snapshot') }, ROUNDS);
  const medianOf = (key) => median(samples.flatMap((sample) => sample[key]));
  return [
    row('Snapshot of 100,000 bullets', medianOf('snapshot') / medianOf('ticks'), '× a tick', ['<', 1]),
    row('Restore in place', medianOf('restore') / medianOf('ticks'), '× a tick', ['<', 1]),
  ];
}

export async function measure() {
  const peers = ['arcade', ...Object.keys(PEERS)].map((peer) => [peer, startSwarm(peer, MANY)]);
  const swarms = { ...Object.fromEntries(peers), few: startSwarm('arcade', FEW) };
  try {
    return [...(await compare(swarms)), ...(await snapshots(swarms.arcade))];
  } finally {
    for (const swarm of Object.values(swarms)) await swarm.stop();
  }
}
