import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Inspection } from '../model/inspection.ts';
import type { Viewport } from '../viewport/viewport.ts';

interface Subject {
  readonly inspection: Inspection;
  readonly viewport: Viewport | undefined;
}

/** The game changes in place, so this is given a new value whenever the panel must show it anew. */
export const Inspected = createContext<Subject | undefined>(undefined);

export function useInspected(): Subject {
  return useContext(Inspected) as Subject;
}
