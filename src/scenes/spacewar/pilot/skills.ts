import { DEGREE } from 'babylon-arcade';

/** What sets the three strengths apart. They all fly the same ship. */
export interface Skill {
  /** Ticks into a round before it attacks. */
  readonly patience: number;
  /** Ticks ahead that it sees a fall into a sun coming. */
  readonly foresight: number;
  /** Ticks ahead that it sees a torpedo coming. */
  readonly alertness: number;
  /** How much of the target's movement it allows for: 0 to 1. */
  readonly lead: number;
  /** Radians that its aim sways by. */
  readonly sway: number;
  /** The chance in each tick that it takes a shot it has. */
  readonly trigger: number;
  /** The longest flight, in ticks, that it spends a torpedo on. */
  readonly range: number;
  /** Whether it jumps from a torpedo that it cannot dodge. */
  readonly jumps: boolean;
}

const EASY: Skill = {
  patience: 240,
  foresight: 100,
  alertness: 0,
  lead: 0.4,
  sway: 14 * DEGREE,
  trigger: 0.02,
  range: 60,
  jumps: false,
};
const NORMAL: Skill = {
  patience: 90,
  foresight: 150,
  alertness: 40,
  lead: 0.8,
  sway: 6 * DEGREE,
  trigger: 0.05,
  range: 70,
  jumps: false,
};
export const HARD: Skill = {
  patience: 30,
  foresight: 200,
  alertness: 90,
  lead: 1,
  sway: 1 * DEGREE,
  trigger: 0.4,
  range: 85,
  jumps: true,
};

export function skillNamed(name: string): Skill {
  return { easy: EASY, hard: HARD }[name] ?? NORMAL;
}
