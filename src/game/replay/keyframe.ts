// Between the engine's keyframes, which may change shape, and the file's, which may not.
import type { Cells } from '../../ecs/index.ts';
import type { Keyframe } from '../keyframes.ts';
import type { Rules } from '../rules.ts';
import type { SavedComponent, SavedKeyframe } from './schema.ts';

type SavedColumn = SavedComponent['columns'][string];

export function toSaved({ snapshot, switches, editsMade }: Keyframe): SavedKeyframe {
  const { tick, random, options, input, setupEvents, resources, entities } = snapshot;
  const { state, generation, born, free, dying } = entities.slots;
  return {
    tick,
    random: [...random],
    options,
    input: [...input],
    events: setupEvents.length > 0 ? setupEvents.map(({ name, data }) => ({ name, data: { ...data } })) : undefined,
    switches: Object.fromEntries(switches),
    editsMade,
    resources,
    state,
    generation,
    born,
    free: Uint32Array.from(free),
    dying: Uint32Array.from(dying),
    shapes: entities.archetypes.map((names) => [...names]),
    shapeIndex: entities.archetypeIndex,
    components: mapValues(entities.components, ({ defaults, end, cells }) => ({
      defaults,
      end,
      columns: mapValues(cells, toColumn),
    })),
  };
}

export function fromSaved(saved: SavedKeyframe, seed: number, rules: Rules): Keyframe {
  const { tick, random, options, input, resources, state, generation, born, editsMade } = saved;
  const slots = { state, generation, born, free: [...saved.free], dying: [...saved.dying] };
  const components = mapValues(saved.components, ({ defaults, end, columns }) => ({
    defaults,
    end,
    cells: mapValues(defaults, (_, field) => toCells(columns[field])),
  }));
  const entities = { slots, archetypes: saved.shapes, archetypeIndex: saved.shapeIndex, components };
  return {
    snapshot: { tick, seed, random, options, input, setupEvents: saved.events ?? [], resources, entities },
    rules,
    switches: new Map(Object.entries(saved.switches)),
    editsMade,
    isRecorded: true,
  };
}

/** Thousands of entities share a few names, so each text is written once. */
function toColumn(cells: Cells): SavedColumn {
  if (cells instanceof Float64Array) return cells;
  const places = new Map<string, number>();
  const indices = Uint32Array.from(cells, (text) => {
    if (!places.has(text)) places.set(text, places.size);
    return places.get(text) ?? 0;
  });
  return { texts: [...places.keys()], indices };
}

function toCells(column: SavedColumn): Cells {
  return column instanceof Float64Array ? column : Array.from(column.indices, (index) => column.texts[index]);
}

function mapValues<A, B>(record: Readonly<Record<string, A>>, change: (value: A, name: string) => B) {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value, name)]));
}
