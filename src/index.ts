// The public API. A released name here never goes away or changes its meaning.
export * from './components/camera.ts';
export * from './components/collider.ts';
export * from './components/effects.ts';
export * from './components/gun.ts';
export * from './components/high-score.ts';
export * from './components/look.ts';
export * from './components/motion.ts';
export * from './components/on-course.ts';
export * from './components/roles.ts';
export * from './components/wave.ts';
export { type Action, type ActionSettings, action, type PadControl, type SeatInput } from './ecs/action.ts';
export {
  type Columns,
  type Component,
  type ComponentMaker,
  component,
  type Entity,
  type EntityColumn,
  entityRef,
  type Part,
  type Values,
} from './ecs/component.ts';
export { InputError } from './ecs/errors.ts';
export { type EventMaker, event, type GameEvent } from './ecs/event.ts';
export * from './ecs/hud.ts';
export * from './ecs/level.ts';
export * from './ecs/looks/index.ts';
export * from './ecs/math.ts';
export { type Option, type OptionReader, type OptionValue, option } from './ecs/option.ts';
export {
  type Contribution,
  definePlugin,
  type Mod,
  type Phase,
  type PilotSeat,
  type Plugin,
  type Scene,
  type Status,
  type System,
} from './ecs/plugin.ts';
export { seededRandom } from './ecs/random.ts';
export { type Resource, resource } from './ecs/resource.ts';
export * from './ecs/sounds.ts';
export * from './ecs/view.ts';
export * from './ecs/world.ts';
export * from './levels/index.ts';
