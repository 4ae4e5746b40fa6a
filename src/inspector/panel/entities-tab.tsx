import { useMemo, useState } from 'preact/hooks';
import { count, Icon } from './controls.tsx';
import { EntityDetails } from './entity-details.tsx';
import { EntityList } from './entity-list.tsx';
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
