import type { SoundDefinition, Tone } from '../../plugin/index.ts';
import { fetchAsset } from '../../render/index.ts';
import { endOf, scoreOf } from './score.ts';

const SAMPLE_RATE = 32_000;
const ATTACK_SECONDS = 0.004;
/** A fading tone falls to this share of its volume, and is then taken to silence so that it does not click. */
const TAIL = 0.06;

/** Makes a sound's samples, off the main thread. */
export async function synthesise(sound: SoundDefinition): Promise<AudioBuffer> {
  if ('file' in sound) {
    return new OfflineAudioContext(1, 1, 48_000).decodeAudioData((await fetchAsset(sound.file)).buffer);
  }
  const { parts, seconds } = scoreOf(sound);
  const context = new OfflineAudioContext(1, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  for (const tones of parts) addPart(context, tones);
  return context.startRendering();
}

/** One source plays the whole part: every node costs time throughout the sound, also while it is silent. */
function addPart(context: OfflineAudioContext, tones: readonly Tone[]): void {
  const [{ wave, delay = 0 }] = tones;
  const source =
    wave === 'noise'
      ? new AudioBufferSourceNode(context, { buffer: secondOfNoise(), loop: true })
      : new OscillatorNode(context, { type: wave });
  const voice = source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(context));
  const { frequency } = voice as OscillatorNode | BiquadFilterNode;
  const loudness = new GainNode(context, { gain: 0 });
  voice.connect(loudness).connect(context.destination);

  let end = 0;
  for (const tone of tones) {
    // Rounding must not start a tone before the last one has ended.
    const placed = { ...tone, delay: Math.max(end, tone.delay ?? 0) };
    schedulePitch(frequency, placed);
    scheduleVolume(loudness.gain, placed);
    end = endOf(placed);
  }
  source.start(delay);
  source.stop(end);
}

function schedulePitch(frequency: AudioParam, tone: Tone): void {
  const { pitch, seconds, slideTo, steady, delay = 0 } = tone;
  // A steady tone is looped, so it must hold a whole number of waves.
  frequency.setValueAtTime(steady ? Math.max(1, Math.round(pitch * seconds)) / seconds : pitch, delay);
  if (slideTo !== undefined) frequency.exponentialRampToValueAtTime(Math.max(1, slideTo), endOf(tone));
}

function scheduleVolume(gain: AudioParam, tone: Tone): void {
  const { seconds, steady, delay = 0, volume = 0.5 } = tone;
  gain.setValueAtTime(steady ? volume : 0, delay);
  if (steady || volume <= 0) return;
  const edge = Math.min(ATTACK_SECONDS, seconds / 3);
  gain.linearRampToValueAtTime(volume, delay + edge);
  gain.exponentialRampToValueAtTime(volume * TAIL, endOf(tone) - edge);
  gain.linearRampToValueAtTime(0, endOf(tone));
}

function secondOfNoise(): AudioBuffer {
  const noise = new AudioBuffer({ length: SAMPLE_RATE, sampleRate: SAMPLE_RATE });
  const samples = noise.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  return noise;
}
