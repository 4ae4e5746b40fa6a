import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Inspection } from '../model/inspection.ts';
import type { Picture } from '../picture/picture.ts';

interface Subject {
  readonly inspection: Inspection;
  readonly picture: Picture | undefined;
}

/** The game changes in place, so this is given a new value whenever the panel must show it anew. */
export const Inspected = createContext<Subject | undefined>(undefined);

export function useInspected(): Subject {
  return useContext(Inspected) as Subject;
}
