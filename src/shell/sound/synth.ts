import type { SoundDefinition, Tone } from '../../ecs/sounds.ts';
import { readAsset } from '../read-asset.ts';
import { scoreOf } from './score.ts';

const SAMPLE_RATE = 32_000;
const ATTACK_SECONDS = 0.004;
/** A fading tone falls to this share of its volume, and is then taken to silence so that it does not click. */
const TAIL = 0.06;

/** Makes a sound's samples, off the main thread. */
export async function synthesise(sound: SoundDefinition): Promise<AudioBuffer> {
  if ('file' in sound) {
    return new OfflineAudioContext(1, 1, 48_000).decodeAudioData((await readAsset(sound.file)).buffer);
  }
  const { tones, seconds } = scoreOf(sound);
  const studio = new OfflineAudioContext(1, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const noise = studio.createBuffer(1, SAMPLE_RATE, SAMPLE_RATE);
  noise.copyToChannel(
    Float32Array.from({ length: SAMPLE_RATE }, () => Math.random() * 2 - 1),
    0,
  );
  for (const tone of tones) addTone(studio, tone, noise);
  return studio.startRendering();
}

function addTone(studio: OfflineAudioContext, tone: Tone, noise: AudioBuffer): void {
  const { wave, seconds, slideTo, steady, delay = 0, volume = 0.5 } = tone;
  const end = delay + seconds;
  const gain = new GainNode(studio, { gain: steady ? volume : 0 });
  gain.connect(studio.destination);

  const source =
    wave === 'noise'
      ? new AudioBufferSourceNode(studio, { buffer: noise, loop: true })
      : new OscillatorNode(studio, { type: wave });
  const voice = source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(studio));
  voice.connect(gain);
  const { frequency } = voice as OscillatorNode | BiquadFilterNode;
  // A steady tone is looped, so it must hold a whole number of waves.
  frequency.setValueAtTime(steady ? Math.max(1, Math.round(tone.pitch * seconds)) / seconds : tone.pitch, delay);
  if (slideTo !== undefined) frequency.exponentialRampToValueAtTime(Math.max(1, slideTo), end);

  if (!steady && volume > 0) {
    const edge = Math.min(ATTACK_SECONDS, seconds / 3);
    gain.gain.setValueAtTime(0, delay);
    gain.gain.linearRampToValueAtTime(volume, delay + edge);
    gain.gain.exponentialRampToValueAtTime(volume * TAIL, end - edge);
    gain.gain.linearRampToValueAtTime(0, end);
  }
  source.start(delay);
  source.stop(end);
}
