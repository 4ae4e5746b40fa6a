// The components and events that every scene shares.
export * from './camera.ts';
export * from './cloth-shape.ts';
export * from './collider.ts';
export * from './effects.ts';
export * from './gun.ts';
export * from './high-score.ts';
export * from './look.ts';
export * from './motion.ts';
export * from './on-course.ts';
export * from './roles.ts';
export * from './wave.ts';
