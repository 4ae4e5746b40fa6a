import { count } from './controls.tsx';
import { useInspected } from './inspected.ts';

export function StatusLine() {
  const { inspection } = useInspected();
  const { game, stats, timings, timeline } = inspection;
  const frame = timings.usualFrame;
  const faulty = [...timeline.switches.values()].filter((why) => why === 'faulty').length;
  const off = timeline.switches.size - faulty;
  return (
    <p class="i-status">
      <span>{frame ? Math.round(1000 / frame) : '–'} fps</span>
      <span>{count(stats.drawCalls, 'draw call')}</span>
      {off > 0 && <span class="i-warning">{count(off, 'system')} off</span>}
      {faulty > 0 && <span class="i-bad">{faulty} faulty</span>}
      <span class="i-rank">
        {inspection.isReplay && 'Replay · '}
        {!game.isRanked && 'No high score'}
      </span>
    </p>
  );
}
