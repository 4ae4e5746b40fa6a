// The components and events that every scene shares. All that these files export is public.
export * from './camera.ts';
export * from './collider.ts';
export * from './effects.ts';
export * from './flow.ts';
export * from './gun.ts';
export * from './look.ts';
export * from './motion.ts';
export * from './on-course.ts';
export * from './pose.ts';
export * from './roles.ts';
export * from './solid.ts';
export * from './wave.ts';
