import { Label, Lifetime, Look, Position, Velocity, type World } from 'babylon-arcade';
import type { Point } from './room.ts';

export function floatText(world: World, { x, z }: Point, text: string, tint: number): void {
  const look = Look({ name: 'arena.text', tint });
  world.spawn(Position({ x, y: 1.2, z }), Velocity({ y: 0.035 }), Label({ text }), look, Lifetime({ ticks: 45 }));
}

export function fadeFlashes(world: World): void {
  const { flash } = world.columns(Look);
  for (const entity of world.query(Look, Velocity)) flash[entity] = Math.max(flash[entity] - 0.15, 0);
}
