import { signal } from '@preact/signals';
import * as v from 'valibot';
import { HighScore } from '../../components/index.ts';
import type { Game } from '../../game/index.ts';
import type { HudRecords } from '../../plugin/index.ts';
import type { Store } from './store.ts';

export const SCORES = 'scores/';
const PLACES = 10;

export const TableSchema = v.object({
  title: v.string(),
  unit: v.picklist(['points', 'ticks']),
  /** Best first. `date` is in milliseconds since 1970. */
  entries: v.array(v.object({ value: v.number(), date: v.number() })),
});

export type Table = v.InferOutput<typeof TableSchema>;

/** The best of both. Of equal values the earlier ranks higher. */
export function mergeTables(old: Table | undefined, added: Table): Table {
  const kept = old?.entries ?? [];
  const fresh = added.entries.filter(
    (entry) => !kept.some(({ value, date }) => value === entry.value && date === entry.date),
  );
  const direction = added.unit === 'ticks' ? 1 : -1;
  const entries = [...kept, ...fresh].sort((a, b) => direction * (a.value - b.value) || a.date - b.date);
  return { ...added, entries: entries.slice(0, PLACES) };
}

export async function loadTables(store: Store, scene: string): Promise<Map<string, Table>> {
  const prefix = `${SCORES}${scene}/`;
  const tables = new Map<string, Table>();
  for (const key of await store.keysUnder(prefix)) {
    const table = await store.read(key, TableSchema);
    if (table) tables.set(key.slice(prefix.length), table);
  }
  return tables;
}

/** Resolves to the table as it is saved, with what other tabs have entered. */
export async function enterScores(store: Store, scene: string, name: string, added: Table): Promise<Table> {
  return (await store.update(`${SCORES}${scene}/${name}`, TableSchema, (old) => mergeTables(old, added))) ?? added;
}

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
