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
    // Without the canvas, Chromium makes a blank bitmap of an SVG that states no width and height.
    const canvas = new OffscreenCanvas(image.width, image.height);
    canvas.getContext('2d')?.drawImage(image, 0, 0, image.width, image.height);
    return await createImageBitmap(canvas, { premultiplyAlpha: 'premultiply' });
  } catch {
    throw missingAsset(url.href);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
