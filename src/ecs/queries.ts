import * as bitecs from 'bitecs';
import type { Component, Entity } from './declarations.ts';
import type { Entities } from './entities.ts';
import { addRun, isListOf, listOf, type Runs } from './runs.ts';
import type { Store } from './store.ts';

/** A condition on an entity's components, made by `Not` or `Or`. */
export interface Filter {
  readonly kind: 'Not' | 'Or';
  readonly components: readonly Component[];
}

/** What a query asks of an entity: to have a component, or to pass a filter. */
export type QueryTerm = Component | Filter;

/** In a query: entities with none of these components. */
export function Not(...components: [Component, ...Component[]]): Filter {
  return { kind: 'Not', components };
}

/** In a query: entities with at least one of these components. */
export function Or(...components: [Component, ...Component[]]): Filter {
  return { kind: 'Or', components };
}

/** The borrower of a list that was asked for outside any system. */
const OUTSIDE = 0;

/** A longer list is checked once for each borrower, so that asking for it within a loop stays cheap. */
const SHORT_LIST = 256;

class Query {
  readonly required: readonly Store[];
  readonly filters: readonly { readonly kind: Filter['kind']; readonly stores: readonly Store[] }[];
  readonly mentioned: readonly Store[];
  /** The query with one more component, by that store's index, and with one more filter. */
  readonly narrower: (Query | undefined)[] = [];
  readonly filtered = new Map<string, Query>();
  /** bitECS's answer, pooled dead included. */
  matches: Runs = [];
  matchesAt = -1;
  runs: Runs = [];
  runsAt = -1;
  living: Entity[] = [];
  /** The runs that `living` was filled from. */
  listed: Runs | undefined;
  /** The last system run that was given `living`. */
  lentTo = OUTSIDE;
  /** The turn in which `living` was last seen to be in order. */
  checkedIn = -1;

  constructor(required: Query['required'], filters: Query['filters']) {
    this.required = required;
    this.filters = filters;
    this.mentioned = [...required, ...filters.flatMap(({ stores }) => stores)];
  }
}

/** bitECS's queries, made exact: only the living, in id order, in lists that a spawn or a destroy leaves alone. */
export class Queries {
  readonly #entities: Entities;
  readonly #everything = new Query([], []);
  /** Counts the system runs, and the stretches between them. */
  #turn = 0;
  #borrower = OUTSIDE;

  constructor(entities: Entities) {
    this.#entities = entities;
  }

  enterSystem(): void {
    this.#borrower = ++this.#turn;
  }

  leaveSystem(): void {
    this.#turn++;
    this.#borrower = OUTSIDE;
  }

  runs(terms: readonly QueryTerm[]): Runs {
    return this.#runsOf(this.#queryFor(terms));
  }

  list(terms: readonly QueryTerm[]): readonly Entity[] {
    const query = this.#queryFor(terms);
    const runs = this.#runsOf(query);
    // Whoever had the list may have sorted it, which a restored world would know nothing of.
    const isCheckDue = query.checkedIn !== this.#turn || query.living.length <= SHORT_LIST;
    query.checkedIn = this.#turn;
    if (query.listed !== runs || (isCheckDue && !isListOf(runs, query.living))) {
      // A list that only finished systems have seen is filled again in place: at 100,000 entities a new one is 800 kB.
      const mayBeInUse = query.lentTo === OUTSIDE || query.lentTo === this.#borrower;
      query.living = listOf(runs, mayBeInUse ? query.living.slice() : query.living);
      query.listed = runs;
      query.lentTo = this.#borrower;
    } else if (query.lentTo !== OUTSIDE) {
      query.lentTo = this.#borrower;
    }
    return query.living;
  }

  #queryFor(terms: readonly QueryTerm[]): Query {
    let query = this.#everything;
    for (const term of terms) query = isFilter(term) ? this.#filter(query, term) : this.#narrow(query, term);
    return query;
  }

  #narrow({ required, filters, narrower }: Query, component: Component): Query {
    const store = this.#entities.storeOf(component);
    narrower[store.index] ??= new Query([...required, store], filters);
    return narrower[store.index] as Query;
  }

  #filter({ required, filters, filtered }: Query, { kind, components }: Filter): Query {
    if (components.length === 0) throw new Error(`${kind} needs a component, as in ${kind}(Player).`);
    const stores = components.map((component) => this.#entities.storeOf(component));
    const key = kind + stores.map(({ index }) => index).join();
    const query = filtered.get(key) ?? new Query(required, [...filters, { kind, stores }]);
    filtered.set(key, query);
    return query;
  }

  #runsOf(query: Query): Runs {
    const { clock, slots } = this.#entities;
    // Any new entity may match a query that requires nothing.
    let isOutdated = query.required.length === 0 && query.matchesAt < clock;
    for (const store of query.mentioned) isOutdated ||= store.holdersChangedAt > query.matchesAt;
    // A spawn or a death matters only if that entity has every one of the components.
    let isChurned = query.runsAt < clock;
    for (const store of query.required) isChurned &&= store.churnedAt > query.runsAt;

    if (isOutdated) {
      query.matches = query === this.#everything ? [1, slots.end] : this.#askBitecs(query);
      query.matchesAt = clock;
    }
    if (isOutdated || isChurned) {
      query.runs = slots.livingAmong(query.matches);
      query.runsAt = clock;
    }
    return query.runs;
  }

  /** Sorted, because bitECS's own order depends on its history, which a restore does not repeat. */
  #askBitecs({ required, filters }: Query): Runs {
    const world = this.#entities.bitecs;
    const columnsOf = (stores: readonly Store[]) => stores.map(({ columns }) => columns);
    // One filter at a time, since bitECS would merge two `Or`s into one.
    const [first, ...others] = filters.map(({ kind, stores }) =>
      (kind === 'Not' ? bitecs.Not : bitecs.Or)(...columnsOf(stores)),
    );
    let matches = new Uint32Array(bitecs.query(world, [...columnsOf(required), ...(first ? [first] : [])]));
    for (const filter of others) {
      const passing = new Set(bitecs.query(world, [filter]));
      matches = matches.filter((entity) => passing.has(entity));
    }
    const runs: number[] = [];
    for (const entity of matches.sort()) addRun(runs, entity, entity + 1);
    return runs;
  }
}

function isFilter(term: QueryTerm): term is Filter {
  return term?.kind === 'Not' || term?.kind === 'Or';
}
