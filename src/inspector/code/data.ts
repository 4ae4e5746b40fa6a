// What the site holds for the Code tab, as `src/cli/vite/code/` writes it.

export interface ApiName {
  readonly name: string;
  readonly doc: string;
  /** The module that exports it. */
  readonly entry?: string;
  readonly isType?: boolean;
}

export interface Reference {
  readonly names: readonly ApiName[];
  readonly worldMembers: readonly ApiName[];
  /** In these, `my-plugin` stands for the plugin's name. */
  readonly templates: { readonly mod: string; readonly scene: string };
  readonly examples: Readonly<Record<string, string>>;
}

export interface SystemSource {
  readonly file: string;
  readonly line: number;
  /** Code that stands alone, and declares the system as `original`. */
  readonly copy?: string;
  /** The private names for want of which there is no copy. */
  readonly needs?: readonly string[];
}

export interface SystemSources {
  readonly files: Readonly<Record<string, string>>;
  /** By `plugin/system`, and each plugin's first file by its name. */
  readonly systems: Readonly<Record<string, SystemSource>>;
}

export const fetchReference = () => fetchData<Reference>('reference');
export const fetchSystemSources = () => fetchData<SystemSources>('systems');

async function fetchData<T>(name: string): Promise<T> {
  const response = await fetch(`code/${name}.json`, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`This site has no code/${name}.json.`);
  return response.json();
}
