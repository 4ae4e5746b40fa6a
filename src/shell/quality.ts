import { computed, signal } from '@preact/signals';
import type { Quality } from '../ecs/view.ts';
import { QUALITIES, settings } from './saves/settings.ts';

const SAMPLE_MILLISECONDS = 2000;
/** Median frame times: above the first is under 42 frames a second, and below the second keeps up with 60. */
const SLOW_MILLISECONDS = 24;
const FAST_MILLISECONDS = 17.5;

/** Finds the best quality that the machine draws smoothly. It never returns to one that was too slow, so it cannot flicker. */
export class QualityMeter {
  readonly quality = signal<Quality>('medium');
  #ceiling = QUALITIES.length - 1;
  #frames: number[] = [];
  #total = 0;

  addFrame(milliseconds: number): void {
    this.#frames.push(milliseconds);
    // One long stall, as when a shader compiles, must not end the sample by itself.
    this.#total += Math.min(milliseconds, SAMPLE_MILLISECONDS / 10);
    if (this.#total < SAMPLE_MILLISECONDS) return;
    const median = this.#frames.sort((a, b) => a - b)[this.#frames.length >> 1];
    this.#frames = [];
    this.#total = 0;

    const level = QUALITIES.indexOf(this.quality.value);
    if (median > SLOW_MILLISECONDS) this.#ceiling = Math.max(0, level - 1);
    this.quality.value = QUALITIES[Math.min(this.#ceiling, median < FAST_MILLISECONDS ? level + 1 : level)];
  }
}

export const qualityMeter = new QualityMeter();

/** From the URL. It holds until the player chooses in the settings. */
export const askedQuality = signal<Quality | undefined>(undefined);

export const chosenQuality = computed(() => askedQuality.value ?? settings.value.quality);

export const quality = computed(() =>
  chosenQuality.value === 'auto' ? qualityMeter.quality.value : chosenQuality.value,
);
