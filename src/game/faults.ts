import { messageOf } from '../ecs/index.ts';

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

interface Entry {
  readonly fault: Fault;
  holds(): boolean;
}

/** What has gone wrong in one game, each part once. */
export class FaultLog {
  #entries: readonly Entry[] = [];
  #holding: readonly Fault[] = [];

  /** Those that hold now. Replaced on every change, so that a display can compare it by identity. */
  get all(): readonly Fault[] {
    const now = this.#entries.filter(({ holds }) => holds()).map(({ fault }) => fault);
    if (now.length !== this.#holding.length || now.some((fault, i) => fault !== this.#holding[i])) this.#holding = now;
    return this.#holding;
  }

  has(plugin: string, system: string): boolean {
    return this.all.some((fault) => fault.plugin === plugin && fault.system === system);
  }

  /** `holds` is for a fault that a rewind can go back past. */
  add(plugin: string, system: string, tick: number, error: unknown, holds = () => true): void {
    if (this.has(plugin, system)) return;
    this.remove(`${plugin}/${system}`);
    const stack = error instanceof Error ? error.stack : undefined;
    this.#entries = [...this.#entries, { fault: { plugin, system, tick, message: messageOf(error), stack }, holds }];
  }

  /** By `plugin/system`. */
  remove(id: string): void {
    this.#entries = this.#entries.filter(({ fault }) => `${fault.plugin}/${fault.system}` !== id);
  }

  clear(): void {
    this.#entries = [];
  }
}

/** The slips that have been noticed in one game's plugins, since they were last loaded. */
export class WarningLog {
  /** Replaced on every change, so that a display can compare it by identity. */
  all: readonly string[] = [];

  readonly add = (text: string): void => {
    if (!this.all.includes(text)) this.all = [...this.all, text];
  };

  clear(): void {
    this.all = [];
  }
}
