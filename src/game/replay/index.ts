export { openReplay } from './open.ts';
export { saveReplay } from './save.ts';
