import type { Fault } from '../ecs/catalogue.ts';
import { messageOf } from '../ecs/errors.ts';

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
