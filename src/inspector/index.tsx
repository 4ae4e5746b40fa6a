import { render } from 'preact';
import type { InspectorHost } from './host.ts';

/** Shows the inspector in an element. Returns how to remove it, with all that it has added to the game and the picture. */
export function mountInspector(element: HTMLElement, host: InspectorHost): () => void {
  render(<aside aria-label="Inspector">Tick {host.game?.world.tick}</aside>, element);
  return () => render(null, element);
}
