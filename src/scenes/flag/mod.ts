// `babylon-arcade/flag`: what a mod needs of the flag.
export { Flag, Orbit, Weather } from './components.ts';
