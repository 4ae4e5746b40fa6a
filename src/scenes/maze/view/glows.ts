import { clamp, Heading, hypot, Lifetime, Position, TURN, type ViewContext } from 'babylon-arcade';
import type { Spot } from '../layout/tiles.ts';
import { FOG_END } from '../looks.ts';
import { Arrow, Gem, Goal } from '../state.ts';
import { GlowMesh } from './glow-mesh.ts';
import { GLOW } from './glow-shader.ts';
import type { Torch } from './torches.ts';

const TORCH_HEIGHT = 0.7;
/** Of a maze with many goals, only the nearest get a beam. */
const MOST_BEAMS = 4;
const ARROW_FADE_TICKS = 45;
const SPARKS_PER_GOAL = 14;
const FIREFLIES = 40;
/** Fireflies fill a square of this many tiles, which repeats for ever. */
const SWARM = 9;

/** Returns what draws all that shines but is no sprite, each frame. */
export function createGlows(context: ViewContext): (time: number, torches: readonly Torch[]) => void {
  const { world, camera } = context;
  const mesh = new GlowMesh(context.scene);
  const rangeOf = ({ x, z }: Spot) => hypot(x - camera.position.x, z - camera.position.z);

  function addGoals(time: number): void {
    const goals = world.query(Goal, Position).map((goal) => context.poseOf(goal));
    const nearest = goals.sort((a, b) => rangeOf(a) - rangeOf(b)).slice(0, MOST_BEAMS);
    for (const goal of nearest) {
      mesh.add(GLOW.beam, goal, 0.4, 1 / Math.sqrt(nearest.length));
      mesh.add(GLOW.goldHalo, goal, 0.55, 0.45);
      for (let spark = 0; spark < SPARKS_PER_GOAL; spark++) {
        const y = (time * 0.004 + spark * 0.618) % 1;
        const around = spark * 2.4 + time * 0.012;
        const place = { ...goal, x: goal.x + 0.36 * Math.cos(around), y: 1.3 * y, z: goal.z + 0.36 * Math.sin(around) };
        mesh.add(GLOW.goldHalo, place, 0.025, 3 * Math.sin(Math.PI * y));
      }
    }
  }

  /** A pulse runs along the trail, away from the player. */
  function addArrows(time: number): void {
    for (const arrow of world.query(Arrow, Position, Heading, Lifetime)) {
      const { ticks } = world.get(arrow, Lifetime);
      const pulse = context.reducedMotion ? 1 : 0.75 + 0.25 * Math.sin(time * 0.12 - (ticks + world.age(arrow)) * 0.06);
      mesh.add(GLOW.arrow, context.poseOf(arrow), 0.3, pulse * clamp(ticks / ARROW_FADE_TICKS, 0, 1));
    }
  }

  function addFireflies(time: number): void {
    const nearEye = (place: number, eye: number) => place + SWARM * Math.round((eye - place) / SWARM);
    for (let fly = 0; fly < FIREFLIES; fly++) {
      const phase = time * 0.006 + fly * 1.7;
      const x = nearEye(fly * SWARM * 0.7549 + 0.4 * Math.sin(phase), camera.position.x);
      const z = nearEye(fly * SWARM * 0.5698 + 0.4 * Math.cos(phase * 0.7), camera.position.z);
      const place = { x, y: 0.55 + 0.4 * Math.sin(phase * 0.43), z, angle: 0 };
      const shine = Math.max(0, Math.sin(phase * 2.3)) * Math.sin(TURN * Math.min(0.5, rangeOf(place) / SWARM));
      mesh.add(GLOW.goldHalo, place, 0.018, 3 * shine);
    }
  }

  return (time, torches) => {
    addGoals(time);
    addArrows(time);
    for (const gem of world.query(Gem, Position)) {
      const pose = context.poseOf(gem);
      if (rangeOf(pose) < FOG_END) mesh.add(GLOW.gemHalo, pose, 0.3, 0.8);
    }
    for (const torch of torches)
      if (rangeOf(torch) < FOG_END) mesh.add(GLOW.torch, { ...torch, y: TORCH_HEIGHT }, 0.22);
    addFireflies(time);
    mesh.show(time);
  };
}
