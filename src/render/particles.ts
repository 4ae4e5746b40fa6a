import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { Burst } from '../components/index.ts';
import type { Frame, PaintContext } from '../plugin/index.ts';
import { billboardBatch, GLOWS, packStyle } from './billboards.ts';

const MAX_PARTICLES = 3000;
const DOT_PIXELS = 32;
/** The share of its own speed that a particle has lost when it ends. */
const SLOWING = 0.8;
/** Between the sprites' layers 0 and 1, so that a game can keep its bullets clear of sparks. */
const LAYER = 0.5;

interface Particle {
  readonly burst: ReturnType<typeof Burst>['data'];
  readonly velocity: Vector3;
  readonly ticks: number;
  age: number;
}

/** Returns what draws the particles of `Burst` events in each frame. */
export function createParticles(context: PaintContext): (frame: Frame) => void {
  const { scene } = context;
  const billboards = billboardBatch(scene, softDot(scene));
  billboards.mesh.alphaIndex = LAYER;
  let particles: Particle[] = [];

  return (frame) => {
    for (const particle of particles) particle.age += frame.elapsed;
    particles = frame.jumped ? [] : particles.filter(({ age, ticks }) => age < ticks);
    for (const burst of frame.events(Burst)) {
      for (let i = 0; i < burst.count && particles.length < MAX_PARTICLES; i++) particles.push(thrownBy(burst));
    }

    for (const particle of particles) billboards.add(...billboardOf(particle, context.reducedMotion));
    billboards.show();
  };
}

function thrownBy(burst: Particle['burst']): Particle {
  const speed = burst.speed * (0.25 + 0.75 * Math.random());
  const velocity = Vector3.Random(-1, 1).normalize().scaleInPlace(speed);
  return { burst, velocity, ticks: burst.ticks * (0.5 + 0.5 * Math.random()), age: 0 };
}

/** Sparks begin with a flash and shrink as they fade, and dust swells. */
function billboardOf({ burst, velocity, ticks, age }: Particle, reducedMotion: boolean): number[] {
  const spent = age / ticks;
  const flown = age * (1 - (SLOWING * spent) / 2);
  const x = burst.x + burst.driftX * age + velocity.x * flown;
  const y = burst.y + burst.driftY * age + velocity.y * flown;
  const z = burst.z + burst.driftZ * age + velocity.z * flown;
  const radius = burst.size * (burst.glow ? 1 - spent / 2 : 1 + spent);
  const flash = reducedMotion ? 0 : 0.6 - 2 * spent;
  const style = burst.glow ? GLOWS | packStyle(1 - spent * spent, flash) : packStyle((1 - spent) / 2, 0);
  return [x, y, z, radius, 0, 0, burst.color, style];
}

function softDot(scene: Scene): RawTexture {
  const pixels = new Uint8Array(DOT_PIXELS * DOT_PIXELS * 4);
  const centre = (DOT_PIXELS - 1) / 2;
  for (let i = 0; i < DOT_PIXELS * DOT_PIXELS; i++) {
    const distance = Math.hypot((i % DOT_PIXELS) - centre, Math.floor(i / DOT_PIXELS) - centre) / centre;
    pixels.fill(255 * Math.min(1, Math.max(0, 1.6 * (1 - distance))) ** 1.5, i * 4, (i + 1) * 4);
  }
  return RawTexture.CreateRGBATexture(pixels, DOT_PIXELS, DOT_PIXELS, scene);
}
