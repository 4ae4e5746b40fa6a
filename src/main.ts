import './shell/styles/index.css';
import { startArcade } from './shell/api.ts';

Object.assign(window, { arcade: startArcade() });
