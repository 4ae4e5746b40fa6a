import type { Entity } from './component.ts';
import type { Membership } from './membership.ts';
import { listOf, type Runs } from './runs.ts';
import type { Slots } from './slots.ts';
import type { Store } from './store.ts';

/** The borrower of a list that was asked for outside any system. */
const OUTSIDE = 0;

interface Query {
  readonly stores: readonly Store[];
  /** The query with one more component, by that store's index. */
  readonly narrower: (Query | undefined)[];
  /** Living or dead. */
  holders: Runs;
  holdersAt: number;
  runs: Runs;
  runsAt: number;
  living: Entity[];
  /** The runs that `living` was filled from. */
  listed?: Runs;
  /** The last system run that was given `living`. */
  lentTo: number;
}

function newQuery(stores: readonly Store[]): Query {
  return {
    stores,
    narrower: [],
    holders: [],
    holdersAt: -1,
    runs: [],
    runsAt: -1,
    living: [],
    listed: undefined,
    lentTo: OUTSIDE,
  };
}

/** Cached lists of living entities, in id order. */
export class Queries {
  readonly everything = newQuery([]);
  readonly #slots: Slots;
  readonly #membership: Membership;
  #runs = 0;
  #borrower = OUTSIDE;

  constructor(slots: Slots, membership: Membership) {
    this.#slots = slots;
    this.#membership = membership;
  }

  enterSystem(): void {
    this.#borrower = ++this.#runs;
  }

  leaveSystem(): void {
    this.#borrower = OUTSIDE;
  }

  narrow(query: Query, store: Store): Query {
    query.narrower[store.index] ??= newQuery([...query.stores, store]);
    return query.narrower[store.index] as Query;
  }

  runs(query: Query): Runs {
    let isReshaped = false;
    // A spawn or a death matters only if that entity has every one of the components.
    let isChurned = true;
    for (const store of query.stores) {
      isReshaped ||= store.reshapedAt > query.holdersAt;
      isChurned &&= store.churnedAt > query.runsAt;
    }
    if (isReshaped) {
      query.holders = this.#membership.holdersOf(query.stores);
      query.holdersAt = this.#membership.clock;
    }
    if (isReshaped || isChurned) {
      query.runs = this.#slots.livingAmong(query.holders);
      query.runsAt = this.#membership.clock;
    }
    return query.runs;
  }

  living(query: Query): readonly Entity[] {
    if (query === this.everything) return listOf(this.#slots.livingAmong([1, this.#slots.end]));

    const runs = this.runs(query);
    if (query.listed !== runs) {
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
}
