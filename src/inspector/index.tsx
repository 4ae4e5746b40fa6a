import { render } from 'preact';
import type { InspectorHost } from './host.ts';
import { Panel } from './panel/panel.tsx';
import './styles/index.css';

export type { InspectorHost };

/** Shows the inspector in an element. Returns how to remove it, with all that it has added to the game and the picture. */
export function mountInspector(element: HTMLElement, host: InspectorHost): () => void {
  render(<Panel host={host} />, element);
  return () => render(null, element);
}
