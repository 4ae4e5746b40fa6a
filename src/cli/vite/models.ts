import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, posix, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';
import { inPackage } from '../../registry/node/index.ts';
import { filesOfModel } from '../model-files.ts';

const ASSET_NAME = '[name]-[hash][extname]';

/** If the asset is a model: the files that it names, each with its way from the model's folder. */
function outsideFiles({ originalFileNames: [source] }: { readonly originalFileNames: readonly string[] }) {
  if (!/\.(glb|gltf)$/i.test(source ?? '')) return [];
  const model = inPackage(source);
  return filesOfModel(model)
    .filter((url) => existsSync(url))
    .map((url) => ({ way: normalizePath(relative(dirname(model), fileURLToPath(url))), bytes: readFileSync(url) }));
}

/** Puts a model's outside files into the site. They keep their names, so each such model gets a folder of its own. */
export function modelFolders(): Plugin {
  const assetFileNames: (asset: { readonly originalFileNames: readonly string[] }) => string = (asset) => {
    const files = outsideFiles(asset);
    if (files.length === 0) return `assets/${ASSET_NAME}`;
    const hash = createHash('sha256');
    for (const { way, bytes } of files) hash.update(way).update(bytes);
    const stepsUp = Math.max(...files.map(({ way }) => way.split('/').filter((step) => step === '..').length));
    return `assets/model-${hash.digest('hex').slice(0, 8)}/${'in/'.repeat(stepsUp)}${ASSET_NAME}`;
  };
  return {
    name: 'arcade:model-folders',
    apply: 'build',
    config: () => ({ build: { rolldownOptions: { output: { assetFileNames } } } }),
    generateBundle(_, bundle) {
      const assets = Object.values(bundle).filter((output) => output.type === 'asset');
      const files = assets.flatMap((asset) =>
        outsideFiles(asset).map(({ way, bytes }) => [posix.join(posix.dirname(asset.fileName), way), bytes] as const),
      );
      for (const [fileName, source] of new Map(files)) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
