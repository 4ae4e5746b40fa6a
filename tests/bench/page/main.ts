import { Renderer } from '../../../src/render/renderer.ts';
import { openBillboards } from './billboards.ts';
import { runPlainScene } from './plain-scene.ts';

const renderer = new Renderer(document.querySelector('canvas'), 'low');

window.peers = {
  openBillboards: (count) => openBillboards(renderer, count),
  runPlainScene: () => runPlainScene(renderer.engine),
};
