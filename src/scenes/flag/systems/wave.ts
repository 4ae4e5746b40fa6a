import { clamp, Heading, Hum, lerp, Sound, Wave, type World } from 'babylon-arcade';
import { Flag, Weather } from '../components.ts';
import { gust, height, speed, spinRate, wind } from '../controls.ts';

export function tuneWave(world: World): void {
  for (const flag of world.query(Flag, Wave)) {
    world.set(flag, Wave, { speed: world.option(speed), amplitude: world.option(height) });
  }
}

export function spinFlag(world: World): void {
  const { angle } = world.columns(Heading);
  for (const flag of world.query(Flag, Heading)) angle[flag] += spinRate(world);
}

/** Ticks between the wind's random changes. */
const WHIM_TICKS = 100;
/** The most that it strays from its setting, as a share of that. */
export const WHIM = 0.16;
/** The share of the way to a new strength that the cloth goes in a tick. */
const WIND_EASING = 0.04;
/** How much faster the waves run in a player's gust. */
const GUST_HURRY = 0.7;
const FULL_WIND = 1;
/** The pitch of the wind's sound in still air and in full wind. */
const PITCH_IN_CALM = 0.6;
const PITCH_IN_GALE = 1.5;

export function changeWeather(world: World): void {
  const weather = world.resource(Weather);
  if (world.tick % WHIM_TICKS === 0) weather.whim = WHIM * (2 * world.random() - 1);
  weather.gust = lerp(weather.gust, world.input(gust), 2 * WIND_EASING);
  if (world.pressed(gust)) world.emit(Sound({ name: 'flag.gust' }));
}

export function blow(world: World): void {
  const weather = world.resource(Weather);
  const breeze = clamp(world.option(wind) * (1 + weather.whim), 0, FULL_WIND);
  const strength = lerp(breeze, FULL_WIND, weather.gust);
  const wave = world.columns(Wave);
  for (const flag of world.query(Flag, Wave)) {
    wave.wind[flag] = lerp(wave.wind[flag], strength, WIND_EASING);
    wave.speed[flag] *= 1 + GUST_HURRY * weather.gust;
  }
}

export function whistle(world: World): void {
  for (const flag of world.query(Flag, Wave, Hum)) {
    const strength = world.columns(Wave).wind[flag];
    world.set(flag, Hum, { volume: strength, pitch: lerp(PITCH_IN_CALM, PITCH_IN_GALE, strength) });
  }
}
