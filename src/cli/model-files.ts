import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

/** In a `.glb`, the JSON's length stands here, and the JSON follows its type. */
const JSON_LENGTH_AT = 12;
const JSON_AT = 20;

type Gltf = Partial<Record<'images' | 'buffers', readonly { readonly uri?: string }[]>>;

/** The textures and buffers that a glTF file names outside itself. One that cannot be read names none. */
export function filesOfModel(path: string): URL[] {
  try {
    const bytes = readFileSync(path);
    const isBinary = bytes.toString('latin1', 0, 4) === 'glTF';
    const json = isBinary ? bytes.subarray(JSON_AT, JSON_AT + bytes.readUInt32LE(JSON_LENGTH_AT)) : bytes;
    const { images = [], buffers = [] }: Gltf = JSON.parse(new TextDecoder().decode(json));
    const uris = new Set([...images, ...buffers].flatMap(({ uri }) => uri ?? []));
    // A whole address or an absolute path is not looked for beside the model.
    return [...uris].filter((uri) => !/^(\w+:|[/\\])/.test(uri)).map((uri) => new URL(uri, pathToFileURL(path)));
  } catch {
    return [];
  }
}
