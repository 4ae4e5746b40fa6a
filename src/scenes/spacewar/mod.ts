// `babylon-arcade/spacewar`: what a mod needs of Spacewar.
export { Engine, Launcher, Match, Round, Ship } from './components.ts';
