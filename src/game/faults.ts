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

/** What has gone wrong in one game, each part once. */
export class FaultLog {
  /** Replaced on every change, so that a display can compare it by identity. */
  all: readonly Fault[] = [];

  has(plugin: string, system: string): boolean {
    return this.all.some((fault) => fault.plugin === plugin && fault.system === system);
  }

  add(plugin: string, system: string, tick: number, error: unknown): void {
    if (this.has(plugin, system)) return;
    const stack = error instanceof Error ? error.stack : undefined;
    this.all = [...this.all, { plugin, system, tick, message: messageOf(error), stack }];
  }

  clear(): void {
    this.all = [];
  }
}
