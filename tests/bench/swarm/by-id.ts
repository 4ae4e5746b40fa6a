// The loops of an ECS whose components are arrays indexed by entity id, for bitECS and koota alike.
import { mayHit, noteHits, pullAt } from './common.ts';

export function fall(entities, idOf, { x, y, z }, { x: vx, y: vy, z: vz }) {
  for (let i = 0; i < entities.length; i++) {
    const id = idOf(entities[i]);
    const pull = pullAt(x[id], y[id], z[id]);
    vx[id] += x[id] * pull;
    vy[id] += y[id] * pull;
    vz[id] += z[id] * pull;
  }
}

export function move(entities, idOf, { x, y, z }, { x: vx, y: vy, z: vz }) {
  for (let i = 0; i < entities.length; i++) {
    const id = idOf(entities[i]);
    x[id] += vx[id];
    y[id] += vy[id];
    z[id] += vz[id];
  }
}

export function collide(entities, idOf, { x, y, z }, { x: vx, y: vy, z: vz }, { radius }) {
  for (let i = 0; i < entities.length; i++) {
    const id = idOf(entities[i]);
    if (!mayHit(x[id], z[id], vx[id], vz[id], radius[id])) continue;
    noteHits(id, x[id], y[id], z[id], vx[id], vy[id], vz[id], radius[id]);
  }
}

export function findExpired(entities, idOf, { ticks }) {
  const expired = [];
  for (let i = 0; i < entities.length; i++) if (--ticks[idOf(entities[i])] <= 0) expired.push(entities[i]);
  return expired;
}
