import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../ecs/index.ts';

interface Props<T> {
  /** Called once. */
  load(): Promise<T>;
  children(value: T): ComponentChildren;
}

/** Shows its children once what they need has been fetched. */
export function Loaded<T>({ load, children }: Props<T>) {
  const [state, setState] = useState<{ value: T } | { words: string }>({ words: 'Loading…' });
  useEffect(() => {
    load().then(
      (value) => setState({ value }),
      (error) => setState({ words: `It could not be fetched: ${messageOf(error)}` }),
    );
  }, []);
  return 'value' in state ? children(state.value) : <p class="i-empty">{state.words}</p>;
}
