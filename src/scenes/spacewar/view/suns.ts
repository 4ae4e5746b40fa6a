import { forward, lerp, type ReadonlyWorld, TURN } from 'babylon-arcade';
import { circle, plus, SUN_RADIUS, type Sun, sunsOf, type Vector } from '../arena.ts';
import { Round } from '../components.ts';
import { NOVA_WARNING_TICKS } from '../systems/suns.ts';
import { DANGER, FLAME, SCOPE, SUN_CORE, WHITE } from './inks.ts';
import { drawLoop, type Pen } from './pen.ts';

const RAY_COUNT = 10;
const SHORTEST_RAY = 25;
const LONGEST_RAY = 50;

/** Faint rings mark where the pull is this strong, in units a tick per tick. */
const PULL_RINGS = [0.04, 0.01, 0.004];
/** Units between the dots of such a ring, and between the waves inside a nova. */
const DOT_GAP = 16;
const WAVE_GAP = 26;

export function drawSuns(pen: Pen, world: ReadonlyWorld, time: number, random: () => number): void {
  const isUnstable = world.resource(Round).untilNova <= NOVA_WARNING_TICKS;
  for (const sun of sunsOf(world)) {
    drawPull(pen, sun);
    drawRays(pen, sun, random);
    pen(sun, sun, SUN_CORE, 1.6);
    if (isUnstable) drawNova(pen, sun, time);
  }
}

export function drawRays(pen: Pen, centre: Vector, random: () => number): void {
  for (let i = 0; i < RAY_COUNT; i++) {
    const ray = forward(TURN * random(), lerp(SHORTEST_RAY, LONGEST_RAY, random()));
    pen(centre, plus(centre, ray), WHITE, 1.1);
  }
}

function drawPull(pen: Pen, sun: Sun): void {
  for (const pull of PULL_RINGS) {
    const radius = Math.sqrt(Math.abs(sun.strength) / pull);
    for (const dot of circle(sun, radius, Math.round((TURN * radius) / DOT_GAP))) pen(dot, dot, SCOPE, 0.26);
  }
}

/** The deadly edge, and waves that run out to it. */
function drawNova(pen: Pen, sun: Sun, time: number): void {
  drawLoop(pen, circle(sun, sun.radius, 96), DANGER, 1.5);
  for (let wave = 1; wave <= 5; wave++) {
    const depth = wave - ((time / 30) % 1);
    const radius = sun.radius - depth * WAVE_GAP;
    if (radius > SUN_RADIUS) drawLoop(pen, circle(sun, radius), FLAME, 0.6 * (1 - depth / 5));
  }
}
