import { PHASES } from '../../ecs/plugin.ts';
import type { ScheduledSystem } from '../../ecs/schedule.ts';
import type { Inspection } from '../model/inspection.ts';
import { Section, Switch } from './controls.tsx';
import { FrameGraph } from './frame-graph.tsx';
import { useInspected } from './inspected.ts';

export function SystemsTab() {
  const { inspection } = useInspected();
  const { systems } = inspection.game.rules;
  const total = (some: readonly ScheduledSystem[]) =>
    some.reduce((sum, { id }) => sum + (timeOf(inspection, id) ?? 0), 0);
  const tick = total(systems);
  const { drawCalls, meshes } = inspection.stats;
  const frame = inspection.timings.usualFrame;
  const figures = {
    Frame: formatDuration(frame),
    Tick: formatDuration(tick || undefined),
    Entities: inspection.game.world.entities.slots.living.toLocaleString('en'),
    'Draw calls': drawCalls,
    Meshes: meshes,
  };
  return (
    <div class="i-scroll">
      <dl class="i-figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <FrameGraph frames={inspection.timings.frames} />
      {PHASES.map((phase) => {
        const inPhase = systems.filter(({ system }) => system.phase === phase);
        const aside = <span class="i-time">{formatDuration(total(inPhase) || undefined)}</span>;
        return (
          inPhase.length > 0 && (
            <Section key={phase} title={phase} aside={aside}>
              <ol>
                {inPhase.map((scheduled) => (
                  <SystemRow key={scheduled.id} scheduled={scheduled} tick={tick} />
                ))}
              </ol>
            </Section>
          )
        );
      })}
    </div>
  );
}

interface RowProps {
  readonly scheduled: ScheduledSystem;
  /** All systems' time together. */
  readonly tick: number;
}

function SystemRow({ scheduled: { id, plugin, system }, tick }: RowProps) {
  const { inspection } = useInspected();
  const state = inspection.timeline.switches.get(id) ?? 'on';
  const time = timeOf(inspection, id);
  const fault = inspection.game.faults.all.find((each) => each.plugin === plugin && each.system === system.name);
  const toggle = (isOn: boolean) => inspection.edit({ kind: 'switch', system: id, to: isOn ? 'on' : 'off' });
  return (
    <li class={`i-system i-system-${state}`}>
      <Switch label={id} isOn={state === 'on'} onChange={toggle} />
      <span class="i-name">{system.name}</span>
      <span class="i-dim">{plugin}</span>
      <span class="i-share">
        <i style={{ width: `${time ? (100 * time) / tick : 0}%` }} />
      </span>
      <span class="i-time">{state === 'on' ? formatDuration(time) : state}</span>
      {state === 'faulty' && fault && (
        <p class="i-problem">
          Tick {fault.tick}: {fault.message}
        </p>
      )}
    </li>
  );
}

function timeOf({ timeline, timings }: Inspection, id: string): number | undefined {
  return timeline.switches.has(id) ? undefined : timings.of(id);
}

function formatDuration(ms: number | undefined): string {
  if (ms === undefined) return '–';
  if (ms < 0.001) return '< 1 µs';
  return ms < 1 ? `${Math.round(ms * 1000)} µs` : `${ms.toFixed(1)} ms`;
}
