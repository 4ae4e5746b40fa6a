import './shell/styles/index.css';
import { App, BrowserPlatform, startPage } from './shell/index.ts';

const platform = new BrowserPlatform();
const app = new App(platform);

Object.assign(window, { arcade: startPage(app, platform) });
