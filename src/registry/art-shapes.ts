import type { ClothLook, ModelLook, ShapeLook, Sky, SpriteLook, WallsLook } from '../ecs/looks/index.ts';
import type { SoundDefinition, Tone, Voice } from '../ecs/sounds.ts';
import {
  byName,
  callable,
  expecting,
  flag,
  kindOf,
  listOf,
  number,
  oneOf,
  orListOf,
  shape,
  text,
  url,
} from './checks.ts';

type SoundWith<Key extends string> = Extract<SoundDefinition, Record<Key, unknown>>;

const color = expecting('a colour as a number, such as 0xff8800', Number.isInteger);
const solid = oneOf(['box', 'sphere', 'cylinder', 'cone', 'gem', 'ring']);
const wave = oneOf(['sine', 'triangle', 'square', 'sawtooth', 'noise']);

export const sky = shape<Sky>({ top: color, horizon: color, fog: listOf(number) }, 'top');

export const look = kindOf({
  shape: shape<ShapeLook>({ shape: solid, size: orListOf(number), color, glow: number }),
  sprite: shape<SpriteLook>({
    sprite: url,
    columns: number,
    rows: number,
    frames: listOf(number),
    ticksPerFrame: number,
    radius: orListOf(number),
    glow: flag,
    turns: flag,
    layer: number,
  }),
  model: shape<ModelLook>({ model: url, files: byName(url), turn: number, fit: listOf(number), tinted: listOf(text) }),
  walls: shape<WallsLook>({ walls: callable, inside: flag }),
  cloth: shape<ClothLook>({ cloth: url, size: listOf(number), grid: listOf(number), unlit: flag }),
});

const tone = shape<Tone>(
  { wave, pitch: number, slideTo: number, seconds: number, delay: number, volume: number, steady: flag },
  'wave',
  'pitch',
  'seconds',
);

const voice = shape<Voice>({ wave, notes: text, volume: number }, 'wave', 'notes');

export const sound = kindOf({
  tones: shape<SoundWith<'tones'>>({ tones: listOf(tone) }),
  voices: shape<SoundWith<'voices'>>({ voices: listOf(voice), stepsPerMinute: number }, 'stepsPerMinute'),
  file: shape<SoundWith<'file'>>({ file: url }),
});
