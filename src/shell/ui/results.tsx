import { formatTime } from '../../plugin/index.ts';
import { Button } from '../../render/index.ts';
import type { Table } from '../saves/scores.ts';
import type { Session } from '../session.ts';
import { useApp } from './context.ts';
import { Sheet } from './sheet.tsx';

/** A long run enters a table for each of its levels: only the last few are shown. */
const MOST_TABLES = 2;

export function ResultsScreen({ open }: { open: Session }) {
  const { readout, restart, showCard, navigation } = useApp();
  const { title = '', rows = [] } = readout.value.results ?? {};
  const { tables, offered, entered } = open.records;
  const shown = [...offered].flatMap((name) => tables.value.get(name) ?? []).slice(-MOST_TABLES);
  return (
    <Sheet title={title} kind={shown.length > 0 ? 'results card' : 'results'}>
      <div class="columns">
        <dl>
          {rows.map(({ label, value, highlight }, index) => (
            <div key={index} class={highlight ? 'row own' : 'row'}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {shown.map((table) => (
          <Scores key={table.title} table={table} entered={entered} />
        ))}
      </div>
      {!open.game.isRanked && offered.size > 0 && (
        <p class="hint">No record was set: this game was edited, rewound, replayed or played by the autopilot.</p>
      )}
      <footer>
        <Button onClick={navigation.showMenu}>Menu</Button>
        <Button onClick={showCard}>New game…</Button>
        <Button primary onClick={restart}>
          Play again
        </Button>
      </footer>
    </Sheet>
  );
}

function Scores({ table, entered }: { table: Table; entered: ReadonlySet<number> }) {
  return (
    <section>
      <h2>{table.title}</h2>
      <ol class="scores">
        {table.entries.map(({ value, date }, index) => (
          <li key={date} class={entered.has(date) ? 'row own' : 'row'}>
            <span>{index + 1}</span>
            <span>
              {entered.has(date) ? 'This game' : new Date(date).toLocaleDateString(undefined, { dateStyle: 'medium' })}
            </span>
            <b>{table.unit === 'ticks' ? formatTime(value) : value.toLocaleString('en')}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
