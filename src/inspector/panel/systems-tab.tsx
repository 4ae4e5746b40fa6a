import { TICKS_PER_SECOND } from '../../ecs/index.ts';
import type { ScheduledSystem } from '../../game/index.ts';
import { PHASES } from '../../plugin/index.ts';
import { preferences, shownCode } from '../inspector.ts';
import type { Inspection } from '../model/inspection.ts';
import { FRAMES_KEPT, type FrameTime } from '../model/timings.ts';
import { Section, Switch, Terms } from './controls.tsx';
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
      <Terms class="i-figures" terms={figures} />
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
  const showSource = () => {
    preferences.tab = 'Code';
    shownCode.value = { system: id };
    inspection.host.redraw();
  };
  return (
    <li class={`i-system i-system-${state}`}>
      <Switch label={id} isOn={state === 'on'} onChange={toggle} />
      <button type="button" class="i-name i-link i-source" title={`Show the source of ${id}`} onClick={showSource}>
        {system.name}
      </button>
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

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** The scale grows to this at most, so that one stall does not flatten all else. */
const LONGEST_MS = 12 * TICK_MS;

/** A bar for each frame, newest at the right, with the systems' part at its foot. */
function FrameGraph({ frames }: { frames: readonly FrameTime[] }) {
  const longest = Math.max(2 * TICK_MS, ...frames.map(({ whole }) => whole));
  const top = Math.min(LONGEST_MS, Math.ceil(longest / TICK_MS) * TICK_MS);
  const offset = FRAMES_KEPT - frames.length;
  const bars = (part: keyof FrameTime) =>
    frames.map((frame, i) => `M${offset + i} ${top}v${-Math.min(top, frame[part]).toFixed(2)}h.75V${top}z`).join('');
  return (
    <div class="i-frames">
      <div class="i-graph">
        <svg viewBox={`0 0 ${FRAMES_KEPT} ${top}`} preserveAspectRatio="none" role="img" aria-label="Frame times">
          <path class="i-bars" d={bars('whole')} />
          <path class="i-bars-systems" d={bars('systems')} />
          <path class="i-target" d={`M0 ${top - TICK_MS}H${FRAMES_KEPT}`} />
        </svg>
        <div class="i-scale" aria-hidden="true">
          <span>{Math.round(top)} ms</span>
          <span>0</span>
        </div>
      </div>
      <p class="i-legend">
        <span>frame</span>
        <span class="i-key-systems">systems</span>
        <span class="i-key-target">60 fps</span>
      </p>
    </div>
  );
}
