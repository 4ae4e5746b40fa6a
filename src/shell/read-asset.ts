import { missingAsset } from '../ecs/errors.ts';

export async function readAsset(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw missingAsset(url.href);
  return new Uint8Array(await response.arrayBuffer());
}
