import {
  Attracted,
  Bullet,
  Camera,
  Collider,
  Enemy,
  GravityWell,
  Heading,
  Lifetime,
  Look,
  Pickup,
  Player,
  Position,
  Score,
  Velocity,
} from '../../components/index.ts';
import type { Declaration, Entity } from '../../ecs/index.ts';
import type { GameWorld } from '../../game/index.ts';

const BUILT_IN_PREFIX = 'arcade.';
const namesOf = (...components: { name: string }[]) => components.map(({ name }) => name);
/** These say how a thing behaves, and not what it is. */
const COMMON = namesOf(Position, Velocity, Heading, Collider, Lifetime, Attracted, Score, Player, GravityWell);
const ROLES = namesOf(Bullet, Pickup, Enemy, GravityWell);

/** What entities with the same components and look share. */
interface Kind {
  readonly name: string;
  readonly components: readonly string[];
  /** Name, look and components in lower case, for searching. */
  readonly text: string;
}

/** Gives entities readable names from their looks and components, so that a plugin need not name them. */
export class Names {
  readonly #world: GameWorld;
  readonly #declared: readonly string[];
  /** By archetype, and then by look. */
  readonly #kinds: Map<string, Kind>[] = [];

  constructor(world: GameWorld, declarations: readonly Declaration[]) {
    this.#world = world;
    this.#declared = namesOf(...declarations);
  }

  kindOf(entity: Entity): Kind {
    const { entities } = this.#world;
    const archetype = entities.archetypeOf(entity);
    const looks = entities.storeOf(Look);
    const look = entities.holds(entity, looks) ? (looks.columns.name as string[])[entity] : '';
    this.#kinds[archetype.index] ??= new Map();
    const byLook = this.#kinds[archetype.index];
    const known = byLook.get(look);
    if (known) return known;

    const components = namesOf(...archetype.stores).sort((a, b) => this.#rank(a) - this.#rank(b));
    const name = nameFor(components, look);
    const kind = { name, components, text: [name, look, ...components].join(' ').toLowerCase() };
    byLook.set(look, kind);
    return kind;
  }

  labelOf(entity: Entity): string {
    return `${this.kindOf(entity).name} #${entity}`;
  }

  /** The living entities that match every word: a part of a name or component, or an id, as `12` or `#12`. */
  search(query: string): Entity[] {
    const words = query.toLowerCase().split(/\s+/).filter(Boolean);
    const isId = (word: string) => /^#?\d+$/.test(word);
    const ids = words.filter(isId).map((word) => Number(word.replace('#', '')));
    const parts = words.filter((word) => !isId(word));
    const world = this.#world;
    const candidates = ids.length > 0 ? [...new Set(ids)].filter((id) => world.isAlive(id)) : world.query();
    if (parts.length === 0) return candidates as Entity[];

    const verdicts = new Map<Kind, boolean>();
    return candidates.filter((entity) => {
      const kind = this.kindOf(entity);
      const verdict = verdicts.get(kind) ?? parts.every((part) => kind.text.includes(part));
      verdicts.set(kind, verdict);
      return verdict;
    });
  }

  /** A plugin's own components come first, in the order in which it declares them. */
  #rank(component: string): number {
    return this.#declared.indexOf(component) + (isOwn(component) ? 0 : this.#declared.length);
  }
}

export function shortName(name: string): string {
  return name.slice(name.indexOf('.') + 1);
}

function isOwn(name: string): boolean {
  return name !== '' && !name.startsWith(BUILT_IN_PREFIX) && !COMMON.includes(name);
}

function nameFor(components: readonly string[], look: string): string {
  const isPlayer = components.includes(Player.name);
  const source =
    [look].find(isOwn) ??
    (components.includes(Camera.name) && !isPlayer ? Camera.name : undefined) ??
    components.find(isOwn) ??
    ROLES.find((role) => components.includes(role)) ??
    (look || components.find((name) => name.startsWith(BUILT_IN_PREFIX)));
  const noun = wordsOf(shortName(source ?? (isPlayer ? '' : 'entity')));
  const name = isPlayer && !noun.includes('player') ? `player ${noun}`.trim() : noun;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

function wordsOf(name: string): string {
  return name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/[-_.]+/g, ' ')
    .toLowerCase();
}
