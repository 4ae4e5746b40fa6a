import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { openScene } from 'babylon-arcade/testing';
import { onTestFinished } from 'vitest';
import { Stage } from '../../src/render/stage.ts';

Logger.LogLevels = Logger.ErrorLogLevel;

/** An empty game with a render system that draws nothing, stepped as the page steps it. */
export async function openStage({ looks = {}, ...settings } = {}) {
  let change;
  const systems = [{ name: 'change', phase: 'rules', run: () => change?.() }];
  const game = await openScene('empty', {
    plugins: [{ name: 'test', scenes: [{ name: 'empty', setup() {}, systems }] }],
  });
  const { world } = game;
  const engine = new NullEngine();
  onTestFinished(() => engine.dispose());
  const onError = (error) => {
    throw error;
  };
  const stage = new Stage(engine, { world, looks, onError, ...settings });
  await stage.painters.preload(Object.keys(looks));
  const draw = (frame) => stage.sync({ fraction: 1, elapsed: 1, jumped: false, events: () => [], ...frame });

  return {
    world,
    stage,
    draw,
    /** Runs one tick, with `during` as its last system. */
    tick(during) {
      change = during;
      stage.beforeTick();
      game.step();
      stage.afterTick();
    },
    poseAt(entity, fraction) {
      draw({ fraction });
      return stage.poseOf(entity);
    },
  };
}
