// biome-ignore-all lint/style/noRestrictedGlobals: the clocks are watched here, and never read for the simulation.
import type { ScheduledSystem } from '../ecs/schedule.ts';
import type { Probe } from './timeline.ts';

const FOR_A_CLOCK = 'Count time with world.tick.';

/**
 * Warns, once for each system, when it asks for something that will differ when its tick is run again.
 * The globals are replaced only from `before` to `after`. Another probe that reads the clock takes hold of it earlier.
 */
export function purityProbe(warn: (text: string) => void): Probe {
  const warned = new WeakSet<ScheduledSystem['system']>();
  let running: ScheduledSystem | undefined;

  const notice = (call: string, fix: string): void => {
    if (!running || warned.has(running.system)) return;
    warned.add(running.system);
    warn(`${running.id} calls ${call}, which breaks rewind and replays. ${fix}`);
  };
  const watched = (read: () => number, call: string, fix: string) => () => {
    notice(call, fix);
    return read();
  };

  // biome-ignore lint/nursery/noJsRestrictedProperties: kept to be put back, and never used by the simulation.
  const real = { random: Math.random, Date, now: performance.now };
  const dateNow = watched(Date.now, 'Date.now', FOR_A_CLOCK);
  const watching = {
    random: watched(real.random, 'Math.random', 'Use world.random().'),
    now: watched(real.now.bind(performance), 'performance.now', FOR_A_CLOCK),
    Date: new Proxy(Date, {
      get: (target, key) => (key === 'now' ? dateNow : Reflect.get(target, key)),
      construct(target, values) {
        if (values.length === 0) notice('new Date', FOR_A_CLOCK);
        return Reflect.construct(target, values);
      },
    }),
  };

  const install = (globals: typeof real): void => {
    Math.random = globals.random;
    performance.now = globals.now;
    globalThis.Date = globals.Date;
  };
  return {
    before(system) {
      running = system;
      install(watching);
    },
    after() {
      running = undefined;
      install(real);
    },
  };
}
