import type { HudItem, HudRecords, ReadonlyWorld, Results, Status } from 'babylon-arcade';
import { KINDS } from './enemies.ts';
import { starsText } from './flow.ts';
import { DASH } from './hero.ts';
import { LEVELS } from './levels.ts';
import { Fight, Foe, Hero, multiplier, Run, Stars } from './state.ts';

export function hud(world: ReadonlyWorld, records: HudRecords): HudItem[] {
  const { level, score, streak, hearts } = world.resource(Run);
  const { wave, arrived, isCleared } = world.resource(Fight);
  const best: HudItem = { place: 'top-right', label: 'Best', value: records.best('score') ?? 0, size: 'small' };
  if (level === 0) return [best, { place: 'top', value: 'Step into a ring to begin' }];

  const { title, waves } = LEVELS[level - 1];
  const items: HudItem[] = [
    { label: 'Armour', pips: hearts, tone: hearts > 1 ? 'good' : 'bad' },
    { place: 'top', label: title, value: isCleared ? 'Cleared' : `Wave ${wave + 1} of ${waves.length}` },
    { place: 'top-right', label: 'Score', value: score, unit: `× ${multiplier(streak)}` },
    best,
  ];
  for (const hero of world.query(Hero)) {
    items.push({ label: 'Dash', action: 'dash', bar: 1 - world.get(hero, Hero).dash / DASH.every, size: 'small' });
  }
  for (const { kind, health } of world.query(Foe).map((foe) => world.get(foe, Foe))) {
    if (kind === 'warden')
      items.push({ place: 'bottom', label: 'Warden', bar: health / KINDS.warden.health, tone: 'bad' });
  }
  if (isCleared && level < LEVELS.length) items.push({ place: 'bottom', value: 'Choose an upgrade', tone: 'good' });
  if (wave === 0 && arrived === 0) items.push({ place: 'centre', value: title, size: 'large' });
  return items;
}

export function status(world: ReadonlyWorld): Status {
  const { outcome, level, score, hearts } = world.resource(Run);
  const stars = LEVELS.map(({ name }) => world.resource(Stars)[name]);
  return { finished: outcome !== 'playing', won: outcome === 'won', level, score, hearts, stars };
}

export function results(world: ReadonlyWorld): Results {
  const { outcome, score } = world.resource(Run);
  const stars = LEVELS.map(({ name, title }) => ({ label: title, value: starsText(world.resource(Stars)[name]) }));
  return { title: outcome === 'won' ? 'Champion' : 'Scrapped', rows: [{ label: 'Score', value: score }, ...stars] };
}
