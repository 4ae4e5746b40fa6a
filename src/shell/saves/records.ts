import { signal } from '@preact/signals';
import { HighScore } from '../../components/index.ts';
import type { Game } from '../../game/index.ts';
import type { HudRecords } from '../../plugin/index.ts';
import { enterScores, loadTables, type Table } from './scores.ts';
import type { Store } from './store.ts';

/** A scene's saved tables, and what this game has added to them. */
export class Records implements HudRecords {
  readonly tables = signal<ReadonlyMap<string, Table>>(new Map());
  /** The tables that this game has offered a value to, ranked or not. */
  readonly offered = new Set<string>();
  /** The dates of this game's entries. */
  readonly entered = new Set<number>();
  readonly #game: Game;
  readonly #store: Store;

  constructor(game: Game, store: Store) {
    this.#game = game;
    this.#store = store;
  }

  async load(): Promise<void> {
    this.tables.value = await loadTables(this.#store, this.#game.rules.scene.name);
  }

  best(table: string): number | undefined {
    return this.tables.value.get(table)?.entries[0]?.value;
  }

  /** Call after each tick that is played. */
  takeEvents(): void {
    const { world, rules, isRanked } = this.#game;
    for (const { table, title, unit, value } of world.events(HighScore)) {
      this.offered.add(table);
      if (!isRanked || !Number.isFinite(value)) continue;
      const date = Date.now();
      this.entered.add(date);
      void enterScores(this.#store, rules.scene.name, table, { title, unit, entries: [{ value, date }] }).then(
        (saved) => {
          this.tables.value = new Map(this.tables.value).set(table, saved);
        },
      );
    }
  }

  restart(): void {
    this.offered.clear();
    this.entered.clear();
  }
}
