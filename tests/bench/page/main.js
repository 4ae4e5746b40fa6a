import { Renderer } from '../../../src/render/renderer.ts';
import { openBillboards } from './billboards.js';
import { runPlainScene } from './plain-scene.js';

const renderer = new Renderer(document.querySelector('canvas'), 'low');

window.peers = {
  openBillboards: (count) => openBillboards(renderer, count),
  runPlainScene: () => runPlainScene(renderer.engine),
};
