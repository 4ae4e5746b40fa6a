import { missingAsset } from '../ecs/errors.ts';

/**
 * Any picture that the browser can show, with its colours multiplied by their opacity. Filtered any other way, the black
 * of transparent pixels seeps into its edges.
 */
export async function loadBitmap(url: URL): Promise<ImageBitmap> {
  const image = new Image();
  try {
    // An image element would keep showing the old file after a plugin's picture is saved.
    image.src = URL.createObjectURL(await (await fetch(url)).blob());
    await image.decode();
    // An SVG without a width and a height becomes a bitmap only if it is given a size.
    const size = { resizeWidth: image.width, resizeHeight: image.height };
    return await createImageBitmap(image, { ...size, premultiplyAlpha: 'premultiply' });
  } catch {
    throw missingAsset(url.href);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
