import { formatTime } from '../../ecs/hud.ts';
import { TICKS_PER_SECOND } from '../../ecs/math.ts';
import { Button, IconButton } from './controls.tsx';
import { DraftInput } from './draft-input.tsx';
import { useInspected } from './inspected.ts';
import { Scrubber } from './scrubber.tsx';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];

export function TimeBar() {
  const { inspection } = useInspected();
  const { game, timeline, host } = inspection;
  const { playback } = host;
  const { tick } = game.world;
  const goTo = (text: string) => {
    const isTick = /^\s*\d+\s*$/.test(text);
    if (isTick) inspection.seek(Number(text));
    return isTick;
  };
  const setSpeed = (select: HTMLSelectElement) => {
    playback.speed = Number(select.value);
    if (!select.matches(':focus-visible')) select.blur();
    inspection.refresh();
  };

  return (
    <section class="i-time-bar" aria-label="Time">
      {game.isInPast && (
        <div class="i-past">
          <span>{((timeline.journal.end - tick) / TICKS_PER_SECOND).toFixed(2)} s back</span>
          <Button
            icon="again"
            label="Run again"
            title="Run the same inputs again, with your changes"
            onClick={() => inspection.play({ again: true })}
          />
          <Button
            icon="play"
            label="Play on by hand"
            title="Take over from here, and forget what came after"
            onClick={() => inspection.play({ again: false })}
          />
        </div>
      )}
      <div class="i-transport">
        <IconButton
          icon="back"
          label="Step back"
          disabled={tick === timeline.start}
          onClick={() => inspection.seek(game.world.tick - 1)}
        />
        <IconButton
          class="i-primary"
          icon={playback.paused ? 'play' : 'pause'}
          label={playback.paused ? 'Play' : 'Pause'}
          onClick={() => (playback.paused ? inspection.play({ again: true }) : inspection.pause())}
        />
        <IconButton icon="forward" label="Step forward" onClick={() => inspection.stepForward()} />
        <select aria-label="Speed" value={playback.speed} onChange={(event) => setSpeed(event.currentTarget)}>
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {speed}×
            </option>
          ))}
        </select>
        <span class="i-clock">{formatTime(tick)}</span>
        <span class="i-dim" aria-hidden="true">
          tick
        </span>
        <DraftInput class="i-tick" label="Tick" shown={String(tick)} isNumber onCommit={goTo} />
      </div>
      <Scrubber />
    </section>
  );
}
