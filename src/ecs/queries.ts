import type { Entity } from './component.ts';
import type { Membership } from './membership.ts';
import { ALIVE, type Slots } from './slots.ts';
import type { Store } from './store.ts';

/** The borrower of a list that was asked for outside any system. */
const OUTSIDE = 0;

interface Query {
  readonly stores: readonly Store[];
  /** The query with one more component, by that store's index. */
  readonly narrower: (Query | undefined)[];
  holders: Uint32Array;
  holdersAt: number;
  living: Entity[];
  livingAt: number;
  /** The last system run that was given `living`. */
  lentTo: number;
}

function newQuery(stores: readonly Store[]): Query {
  return { stores, narrower: [], holders: new Uint32Array(), holdersAt: -1, living: [], livingAt: -1, lentTo: OUTSIDE };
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

  living(query: Query): readonly Entity[] {
    if (query === this.everything) return this.#allLiving();

    let isReshaped = false;
    // A spawn or a death matters only if that entity has every one of the components.
    let isChurned = true;
    for (const store of query.stores) {
      isReshaped ||= store.reshapedAt > query.holdersAt;
      isChurned &&= store.churnedAt > query.livingAt;
    }
    if (isReshaped) {
      query.holders = this.#membership.holdersOf(query.stores);
      query.holdersAt = this.#membership.clock;
    }
    if (isReshaped || isChurned) this.#refill(query);
    else if (query.lentTo !== OUTSIDE) query.lentTo = this.#borrower;
    return query.living;
  }

  #refill(query: Query): void {
    // A list that only finished systems have seen is filled again in place: at 100,000 entities a new one is 800 kB.
    const mayBeInUse = query.lentTo === OUTSIDE || query.lentTo === this.#borrower;
    const living = mayBeInUse ? query.living.slice() : query.living;
    const { holders } = query;
    const { state } = this.#slots;
    let count = 0;
    for (let i = 0; i < holders.length; i++) {
      const entity = holders[i];
      if (state[entity] === ALIVE) living[count++] = entity;
    }
    living.length = count;
    query.living = living;
    query.livingAt = this.#membership.clock;
    query.lentTo = this.#borrower;
  }

  #allLiving(): Entity[] {
    const { state, end } = this.#slots;
    const living: Entity[] = [];
    for (let entity = 1; entity < end; entity++) if (state[entity] === ALIVE) living.push(entity);
    return living;
  }
}
