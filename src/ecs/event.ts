/** Something that happened in a tick. It lasts until the next tick begins, and is no part of a snapshot. */
export interface GameEvent<D extends object = object> {
  readonly name: string;
  readonly data: D;
}

/** What `event` returns. Call it to make an event for `world.emit`; fields left out take their defaults. */
export interface EventMaker<D extends object> {
  (data?: Partial<D>): GameEvent<D>;
  readonly name: string;
}

/** Declares a kind of event. */
export function event<D extends object = Record<never, never>>(name: string, defaults = {} as D): EventMaker<D> {
  const make = (data?: Partial<D>): GameEvent<D> => ({ name, data: { ...defaults, ...data } });
  return Object.defineProperty(make, 'name', { value: name });
}

/** The data of the events of one kind, in order. */
export function eventsOfKind<D extends object>(events: readonly GameEvent[], kind: EventMaker<D>): D[] {
  const { name } = kind;
  return events.filter((each) => each.name === name).map(({ data }) => data as D);
}
