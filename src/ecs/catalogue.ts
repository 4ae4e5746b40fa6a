import type { Declaration } from './declarations.ts';
import type { Plugin } from './plugin.ts';

/** Something that went wrong in a plugin. The game goes on without that part. */
export interface Fault {
  /** The plugin's name or, if it could not be loaded, its file's. */
  readonly plugin: string;
  /** The system's name, or what else failed: `load`, `setup`, `hud`, `view`. */
  readonly system: string;
  readonly tick: number;
  readonly message: string;
  readonly stack?: string;
}

/** The plugins that were found. */
export interface Catalogue {
  readonly plugins: readonly Plugin[];
  /** The components and resources that the arcade and these plugins declare. */
  readonly declarations: readonly Declaration[];
  /** Why other files were not loaded. */
  readonly faults: readonly Fault[];
}
