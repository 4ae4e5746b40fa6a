import { definePlugin } from 'babylon-arcade';
import { spawnCamera, spawnFlag } from './blueprints.ts';
import { ACTIONS, OPTIONS } from './controls.ts';
import { hud } from './hud.ts';
import { LOOKS } from './looks.ts';
import { pilot } from './pilot.ts';
import { SOUNDS } from './sounds.ts';
import { frameFlag, steerOrbit } from './systems/orbit.ts';
import { blow, changeWeather, spinFlag, tuneWave, whistle } from './systems/wave.ts';

export default definePlugin({
  name: 'flag',
  looks: LOOKS,
  sounds: SOUNDS,
  scenes: [
    {
      name: 'flag',
      title: 'Flag',
      description: 'Fly any picture in the wind, and save it as a PNG or a looping GIF.',
      order: 5,
      files: ['.gif', '.webp', '.avif', '.bmp'],
      picture: new URL('../../../assets/flag/card.jpg', import.meta.url),
      options: OPTIONS,
      actions: ACTIONS,
      sky: { top: 0x2a6fd0 },
      music: 'flag.music',
      setup(world) {
        spawnFlag(world);
        spawnCamera(world);
      },
      systems: [
        { name: 'tune-wave', phase: 'control', run: tuneWave },
        { name: 'steer-orbit', phase: 'control', run: steerOrbit },
        { name: 'weather', phase: 'control', run: changeWeather },
        { name: 'blow', phase: 'forces', run: blow },
        { name: 'spin', phase: 'move', run: spinFlag },
        { name: 'whistle', phase: 'rules', run: whistle },
        { name: 'frame-flag', phase: 'rules', run: frameFlag },
      ],
      hud,
      pilot,
      view: () => import('./view/index.tsx'),
    },
  ],
});
