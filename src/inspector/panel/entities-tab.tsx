import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { clamp, type Entity } from '../../ecs/index.ts';
import { shortName } from '../model/names.ts';
import { count, Icon } from './controls.tsx';
import { EntityDetails } from './entity-details.tsx';
import { useInspected } from './inspected.ts';

export function EntitiesTab() {
  const { inspection } = useInspected();
  const [query, setQuery] = useState('');
  const { names, stamp, selected, game } = inspection;
  const entities = useMemo(() => names.search(query), [names, stamp, query]);
  const { living } = game.world.entities.slots;

  return (
    <div class={`i-entities ${selected ? 'i-has-selection' : ''}`}>
      <div class="i-browse">
        <div class="i-search">
          <Icon name="search" />
          <input
            type="search"
            aria-label="Search entities"
            placeholder="Name, component or id"
            spellcheck={false}
            value={query}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
          <span>
            {query.trim() && `${entities.length.toLocaleString('en')} of `}
            {count(living, 'entity', 'entities')}
          </span>
        </div>
        <EntityList key={query} entities={entities} />
      </div>
      {selected ? (
        <EntityDetails key={selected} {...selected} />
      ) : (
        <p class="i-hint">Select an entity here, or click on one in the picture.</p>
      )}
    </div>
  );
}

const ROW_HEIGHT = 24;
/** Drawn beyond each edge, so that scrolling shows no gap. */
const SPARE_ROWS = 6;

const rowId = (entity: Entity) => `inspector-entity-${entity}`;

/** Only the rows in view exist. */
function EntityList({ entities }: { entities: readonly Entity[] }) {
  const { inspection } = useInspected();
  const scroller = useRef<HTMLDivElement>(null);
  const [view, setView] = useState({ top: 0, height: 0 });
  const measure = () => setView({ top: scroller.current?.scrollTop ?? 0, height: scroller.current?.clientHeight ?? 0 });
  const { entity: selected, names } = inspection;
  const selectedRow = () => (selected === undefined ? -1 : entities.indexOf(selected));

  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const [list, top] = [scroller.current, selectedRow() * ROW_HEIGHT];
    if (list && top >= 0) list.scrollTop = clamp(list.scrollTop, top + ROW_HEIGHT - list.clientHeight, top);
  }, [inspection.selected]);

  const onKeyDown = (event: KeyboardEvent) => {
    const { key } = event;
    const page = Math.floor(view.height / ROW_HEIGHT);
    const move = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -Infinity, End: Infinity }[key];
    if (move === undefined) return;
    event.preventDefault();
    inspection.select(entities[clamp(selectedRow() + move, 0, entities.length - 1)]);
  };

  const first = Math.max(0, Math.floor(view.top / ROW_HEIGHT) - SPARE_ROWS);
  const shown = entities.slice(first, first + Math.ceil(view.height / ROW_HEIGHT) + 2 * SPARE_ROWS);
  return (
    <div
      ref={scroller}
      class="i-list"
      data-notice={entities.length === 0 ? 'No entity matches.' : undefined}
      role="listbox"
      aria-label="Entities"
      aria-activedescendant={selected !== undefined && shown.includes(selected) ? rowId(selected) : undefined}
      tabIndex={0}
      onScroll={measure}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: `${entities.length * ROW_HEIGHT}px`, paddingTop: `${first * ROW_HEIGHT}px` }}>
        {shown.map((entity, row) => {
          const { name, components } = names.kindOf(entity);
          return (
            // biome-ignore lint/a11y/useFocusableInteractive: the list has the focus, and names its active row.
            <div
              key={entity}
              id={rowId(entity)}
              class="i-row"
              role="option"
              aria-selected={entity === selected}
              aria-posinset={first + row + 1}
              aria-setsize={entities.length}
              // Before the button comes up, a busy game has moved the rows.
              onMouseDown={() => inspection.select(entity)}
            >
              <span class="i-id">{entity}</span> <span class="i-name">{name}</span>{' '}
              <span class="i-dim">{components.map(shortName).join(', ')}</span>
            </div>
          );
        })}
      </div>
    </div>
  );
}
