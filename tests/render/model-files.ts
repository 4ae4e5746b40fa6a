// Small glTF files, as JSON, each with one feature that exporters write.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { runInNewContext } from 'node:vm';
import { MeshoptEncoder } from 'meshoptimizer/encoder';

const require = createRequire(import.meta.url);
const FLOAT = 5126;
export const TRIANGLE = [0, 0, 0, 2, 0, 0, 0, 3, 0];

const floats = (values) => new Uint8Array(new Float32Array(values).buffer);
const bufferOf = (bytes) => ({
  byteLength: bytes.length,
  uri: `data:application/octet-stream;base64,${Buffer.from(bytes).toString('base64')}`,
});
const requiring = (name) => ({ extensionsUsed: [name], extensionsRequired: [name] });

/** One triangle. Each of `arrays` is a further accessor, from 1 on, as `[type, values]`. */
export function triangle(more = {}, ...arrays) {
  const all = [['VEC3', TRIANGLE], ...arrays];
  return {
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    buffers: all.map(([, values]) => bufferOf(floats(values))),
    bufferViews: all.map(([, values], buffer) => ({ buffer, byteLength: 4 * values.length })),
    accessors: all.map(([type, values], bufferView) => {
      return { bufferView, type, componentType: FLOAT, count: values.length / (Number(type.at(-1)) || 1) };
    }),
    ...more,
  };
}

export const needing = (name) => triangle(requiring(name));

export const lit = () =>
  triangle({
    ...requiring('KHR_lights_punctual'),
    scenes: [{ nodes: [0, 1] }],
    nodes: [{ mesh: 0 }, { extensions: { KHR_lights_punctual: { light: 0 } } }],
    extensions: { KHR_lights_punctual: { lights: [{ type: 'point' }] } },
  });

/** Two triangles: one as it is, and one twice as large and 10 higher. */
export const instanced = () =>
  triangle(
    {
      ...requiring('EXT_mesh_gpu_instancing'),
      nodes: [{ mesh: 0, extensions: { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: 1, SCALE: 2 } } } }],
    },
    ['VEC3', [0, 0, 0, 0, 10, 0]],
    ['VEC3', [1, 1, 1, 2, 2, 2]],
  );

/** One part for each mode, all of one opaque material, and with vertex colours of no opacity. */
export const inModes = (...modes) =>
  triangle(
    {
      materials: [{}],
      meshes: [{ primitives: modes.map((mode) => ({ attributes: { POSITION: 0, COLOR_0: 1 }, material: 0, mode })) }],
    },
    ['VEC4', [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0]],
  );

/** Its clip "grow" takes a second to raise its morph target to full. */
export const morphing = () =>
  triangle(
    {
      meshes: [{ primitives: [{ attributes: { POSITION: 0 }, targets: [{ POSITION: 0 }] }], weights: [0] }],
      animations: [
        {
          name: 'grow',
          samplers: [{ input: 1, output: 1 }],
          channels: [{ sampler: 0, target: { node: 0, path: 'weights' } }],
        },
      ],
    },
    ['SCALAR', [0, 1]],
  );

export const withKtx2 = (isRequired) =>
  triangle({
    ...(isRequired && requiring('KHR_texture_basisu')),
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
    textures: [isRequired ? { extensions: { KHR_texture_basisu: { source: 0 } } } : { source: 0 }],
    images: [{ uri: 'data:image/ktx2;base64,q0tUWCAyMLsNChoK' }],
  });

export async function meshopt(name, version) {
  const stride = 12;
  const raw = floats(TRIANGLE);
  await MeshoptEncoder.ready;
  const bytes = MeshoptEncoder.encodeGltfBuffer(Uint8Array.from(raw), 3, stride, 'ATTRIBUTES', version);
  const compressed = { buffer: 0, byteLength: bytes.length, byteStride: stride, count: 3, mode: 'ATTRIBUTES' };
  return triangle({
    ...requiring(name),
    buffers: [bufferOf(bytes), { byteLength: raw.length, extensions: { [name]: { fallback: true } } }],
    bufferViews: [{ buffer: 1, byteLength: raw.length, byteStride: stride, extensions: { [name]: compressed } }],
  });
}

/** Compressed by the encoder that comes with Babylon, which is a plain script. */
export async function draco() {
  const script = readFileSync(require.resolve('@babylonjs/core/assets/Draco/draco_encoder.js'), 'utf8');
  const load = runInNewContext(`${script}\nDracoEncoderModule`, { console, setTimeout });
  const { module } = await new Promise((resolve) => load().then((loaded) => resolve({ module: loaded })));
  const [builder, mesh, encoded] = [new module.MeshBuilder(), new module.Mesh(), new module.DracoInt8Array()];
  builder.AddFacesToMesh(mesh, 1, [0, 1, 2]);
  const POSITION = builder.AddFloatAttributeToMesh(mesh, module.POSITION, 3, 3, TRIANGLE);
  const length = new module.Encoder().EncodeMeshToDracoBuffer(mesh, encoded);
  const extensions = { KHR_draco_mesh_compression: { bufferView: 0, attributes: { POSITION } } };
  return triangle({
    ...requiring('KHR_draco_mesh_compression'),
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, extensions }] }],
    buffers: [bufferOf(Int8Array.from({ length }, (_, i) => encoded.GetValue(i)))],
    bufferViews: [{ buffer: 0, byteLength: length }],
    accessors: [{ type: 'VEC3', componentType: FLOAT, count: 3 }],
  });
}
