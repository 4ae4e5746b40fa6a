import { Constants } from '@babylonjs/core/Engines/constants.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Pose } from '../../../plugin/index.ts';
import { colorOf } from '../../view/colors.ts';
import { QuadBatch } from '../../view/quad-batch.ts';
import { shaderMaterial } from '../../view/shaders.ts';

// In pixels.
const SIDE = 1024;
const ROW = 64;
const FONT_SIZE = 44;
const OUTLINE = 4;
const MARGIN = OUTLINE + 4;

const FONT = `700 ${FONT_SIZE}px "Chakra Petch", system-ui, sans-serif`;
const OUTLINE_COLOR = '#0b1020';
/** Lines are this many font sizes apart. */
const LEADING = 1.15;
/** After all else that is blended. */
const DRAW_ORDER = Number.MAX_VALUE;

const vertexSource = /* glsl */ `
attribute vec3 position;
attribute vec4 place;
attribute vec3 extent;
attribute vec4 region;
attribute vec4 color;
uniform mat4 view;
uniform mat4 projection;
varying vec2 uv;
varying vec4 ink;

void main() {
  uv = region.xy + (position.xy * vec2(0.5, -0.5) + 0.5) * region.zw;
  ink = color;
  vec2 offset = position.xy * extent.xy + vec2(0.0, extent.z);
  vec2 across = vec2(cos(place.w), sin(place.w));
  vec4 corner = view * vec4(place.xyz, 1.0);
  corner.xy += across * offset.x + vec2(-across.y, across.x) * offset.y;
  gl_Position = projection * corner;
}`;

// The bias keeps small letters sharp.
const fragmentSource = /* glsl */ `
uniform sampler2D page;
varying vec2 uv;
varying vec4 ink;

void main() {
  gl_FragColor = texture2D(page, uv, -0.5) * ink;
}`;

/** One line of text, as it is to be drawn in a frame. */
export interface TextLine {
  readonly text: string;
  readonly pose: Pose;
  /** The font's size, in units. */
  readonly height: number;
  /** Lines above the pose. */
  readonly rise: number;
  readonly color: number;
  readonly opacity: number;
}

/** Where a text is on its page, in pixels. One that is wider than the page is squeezed there, and drawn at `fullWidth`. */
interface Region {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly fullWidth: number;
}

/** A canvas does not wait for a font. If it fails to load, the next in the list is used. */
export async function loadFont(): Promise<void> {
  await document.fonts.load(FONT).catch(() => {});
}

/** A texture with whole lines of text in rows, so that the browser shapes any script, and the quads that show them. */
export class TextPage {
  readonly #pen: OffscreenCanvasRenderingContext2D;
  readonly #texture: RawTexture;
  readonly #quads: QuadBatch;
  readonly #regions = new Map<string, Region>();
  /** How far each row is filled. */
  readonly #filled = new Array<number>(SIDE / ROW).fill(0);
  #hasChanged = false;

  constructor(scene: Scene, onTop: boolean) {
    const pen = new OffscreenCanvas(SIDE, SIDE).getContext('2d', { willReadFrequently: true });
    this.#pen = Object.assign(pen as OffscreenCanvasRenderingContext2D, {
      font: FONT,
      textBaseline: 'middle',
      lineJoin: 'round',
      lineWidth: 2 * OUTLINE,
      strokeStyle: OUTLINE_COLOR,
      fillStyle: '#fff',
    });
    this.#texture = RawTexture.CreateRGBATexture(this.#pixels(), SIDE, SIDE, scene);

    const material = shaderMaterial('text', scene, { vertexSource, fragmentSource, blend: 'alpha' });
    material.setTexture('page', this.#texture);
    if (onTop) material.depthFunction = Constants.ALWAYS;
    this.#quads = new QuadBatch(material, { place: 4, extent: 3, region: 4, color: 4 });
    this.#quads.mesh.alphaIndex = DRAW_ORDER;
  }

  has(text: string): boolean {
    return this.#regions.has(text);
  }

  /** Returns whether there was room. */
  write(text: string): boolean {
    const fullWidth = Math.ceil(this.#pen.measureText(text).width) + 2 * MARGIN;
    const width = Math.min(fullWidth, SIDE);
    const row = this.#filled.findIndex((filled) => filled + width <= SIDE);
    if (row < 0) return false;
    const region = { left: this.#filled[row], top: row * ROW, width, fullWidth };
    const place = [region.left + MARGIN, region.top + ROW / 2, width - 2 * MARGIN] as const;
    this.#pen.save();
    // Stacked accents would reach into other texts.
    const bounds = new Path2D();
    bounds.rect(region.left, region.top + 1, width, ROW - 2);
    this.#pen.clip(bounds);
    this.#pen.strokeText(text, ...place);
    this.#pen.fillText(text, ...place);
    this.#pen.restore();
    this.#filled[row] += width;
    this.#regions.set(text, region);
    this.#hasChanged = true;
    return true;
  }

  /** Drops all other texts, and returns whether there were any. The kept ones fit again, each in its row or an earlier one. */
  keepOnly(texts: ReadonlySet<string>): boolean {
    const kept = [...this.#regions].filter(([text]) => texts.has(text));
    if (kept.length === this.#regions.size) return false;
    this.#pen.clearRect(0, 0, SIDE, SIDE);
    this.#regions.clear();
    this.#filled.fill(0);
    for (const [text] of kept.sort(([, a], [, b]) => a.top - b.top)) this.write(text);
    return true;
  }

  add({ text, pose, height, rise, color, opacity }: TextLine): void {
    const { left, top, width, fullWidth } = this.#regions.get(text) as Region;
    const across = (height * (pose.size?.x ?? 1)) / FONT_SIZE;
    const up = (height * (pose.size?.y ?? 1)) / FONT_SIZE;
    this.#quads.add(
      ...[pose.x, pose.y, pose.z, pose.tilt?.pitch ?? 0],
      ...[(across * fullWidth) / 2, (up * ROW) / 2, up * FONT_SIZE * LEADING * rise],
      ...[left, top, width, ROW].map((pixels) => pixels / SIDE),
      ...colorOf(color).asArray(),
      opacity,
    );
  }

  /** Shows the lines that were added since the last call, and no others. */
  show(): void {
    if (this.#hasChanged) this.#texture.update(this.#pixels());
    this.#hasChanged = false;
    this.#quads.show();
  }

  #pixels(): Uint8Array {
    return new Uint8Array(this.#pen.getImageData(0, 0, SIDE, SIDE).data.buffer);
  }
}
