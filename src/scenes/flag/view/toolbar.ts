import type { ViewContext } from 'babylon-arcade';
import type { FileKind } from './save.ts';
import type { Workshop } from './workshop.ts';

const MARKUP = /* html */ `
<style>
  .flag-tools {
    position: absolute; right: 1rem; bottom: 1rem; display: grid; grid-template-columns: 1fr 1fr; gap: 0.6em;
    width: 17.5em; padding: 0.8em; font-size: 0.875rem; pointer-events: auto;
  }
  .flag-tools button { padding-inline: 0; font-size: inherit; white-space: nowrap; font-variant-numeric: tabular-nums; }
  .flag-tools label { grid-column: span 2; display: flex; gap: 0.6em; align-items: center; cursor: pointer; }
  .flag-tools [name=pick]:has(+ [hidden]) { grid-column: span 2; }
  .flag-tools [hidden] { display: none; }
  .touch .flag-tools { top: 4rem; bottom: auto; }
  @media (max-width: 600px) { .flag-tools { top: 4rem; bottom: auto; width: 16em; padding: 0.5em; gap: 0.4em; } }
</style>
<form class="panel flag-tools" aria-label="Your flag">
  <input name="file" type="file" accept="image/*" hidden>
  <button name="pick" type="button" title="You can also drop or paste one">Your picture…</button>
  <button name="emblem" type="button" hidden>Our emblem</button>
  <button name="png" type="button">Save PNG</button>
  <button name="gif" type="button">Save GIF</button>
  <label><input name="transparent" type="checkbox"> Save without the sky</label>
</form>`;

type Controls = Record<'file' | 'transparent', HTMLInputElement> &
  Record<'pick' | 'emblem' | FileKind, HTMLButtonElement>;

export interface Toolbar {
  pickPicture(): void;
}

export function addToolbar({ overlay, notify, signal }: ViewContext, workshop: Workshop): Toolbar {
  const holder = overlay.appendChild(document.createElement('div'));
  holder.innerHTML = MARKUP;
  const controls = holder.querySelector('form')?.elements as unknown as Controls;
  const { file, pick, emblem, transparent } = controls;
  const attempt = (work: Promise<void>) => work.catch((error: Error) => signal.aborted || notify(error.message));

  pick.onclick = () => file.click();
  file.onchange = () => {
    if (file.files?.[0]) attempt(workshop.changePicture(file.files[0]));
    file.value = '';
  };
  emblem.onclick = () => attempt(workshop.changePicture());
  controls.png.onclick = () => attempt(workshop.save('png'));
  controls.gif.onclick = () => attempt(workshop.save('gif'));
  // A clicked control would keep the keys from the game.
  holder.onpointerup = () => setTimeout(() => holder.querySelector<HTMLElement>(':focus')?.blur());
  transparent.onchange = () => {
    workshop.isTransparent = transparent.checked;
  };

  workshop.onChange = () => show(workshop, controls);
  show(workshop, controls);
  return { pickPicture: () => file.click() };
}

function show({ saving, hasOwnPicture }: Workshop, controls: Controls): void {
  controls.emblem.hidden = !hasOwnPicture;
  for (const kind of ['png', 'gif'] as const) {
    controls[kind].textContent =
      saving?.kind === kind ? `Saving ${Math.round(100 * saving.fraction)}%` : `Save ${kind.toUpperCase()}`;
  }
}
