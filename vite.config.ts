import { viteConfig } from './src/cli/vite/config.ts';

export default viteConfig();
