import * as v from 'valibot';
import type {
  ClothLook,
  CustomLook,
  Line,
  LinesLook,
  MeshData,
  MeshLook,
  ModelLook,
  ShapeLook,
  SpriteLook,
  TextLook,
  WallsLook,
} from '../looks.ts';
import {
  byName,
  callable,
  color,
  flag,
  kindOf,
  listOf,
  mustBe,
  number,
  object,
  oneOf,
  orFunction,
  orListOf,
  text,
  url,
} from './values.ts';

const numbers = v.lazy((value) => (ArrayBuffer.isView(value) ? v.unknown() : listOf(number)));

const point = v.looseObject({ x: number, y: v.optional(number), z: number }, mustBe('a point, as in { x: 1, z: 0 }'));

const line = object<Line>(
  { points: listOf(point), closed: flag, color, width: number, brightness: number, afterglow: number },
  'points',
);

const meshData = object<MeshData>(
  { positions: numbers, indices: numbers, normals: numbers, colors: numbers },
  'positions',
  'indices',
);

export const look = kindOf({
  shape: object<ShapeLook>({
    shape: oneOf('box', 'sphere', 'cylinder', 'cone', 'gem', 'ring'),
    size: orListOf(number),
    color,
    glow: number,
  }),
  sprite: object<SpriteLook>({
    sprite: url,
    columns: number,
    rows: number,
    frames: listOf(number),
    clips: byName(v.pipe(v.array(number, mustBe('a list of cells')), v.nonEmpty('needs at least one cell.'))),
    ticksPerFrame: number,
    radius: orListOf(number),
    glow: flag,
    turns: flag,
    layer: number,
  }),
  model: object<ModelLook>({ model: url, files: byName(url), turn: number, fit: listOf(number), tinted: listOf(text) }),
  walls: object<WallsLook>({ walls: callable, inside: flag }),
  cloth: object<ClothLook>({ cloth: url, size: listOf(number), grid: listOf(number), unlit: flag }),
  lines: object<LinesLook>({ lines: orFunction(listOf(line)), wrap: number }),
  mesh: object<MeshLook>({ mesh: orFunction(meshData), color, glow: number }),
  text: object<TextLook>({ text, size: number, color, onTop: flag }),
  painter: object<CustomLook>({ painter: callable, settings: v.unknown() }),
});
