// Installs a browser for the tests, if there is none.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './chromium.ts';

const run = (command) => execSync(command, { stdio: 'inherit' });

function installBrowser() {
  const isDebian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (isDebian && process.getuid() === 0) {
    run('apt-get update');
    run('DEBIAN_FRONTEND=noninteractive apt-get install -y chromium-headless-shell libgl1-mesa-dri libegl1 libgl1');
  } else {
    run('npx playwright install chromium');
  }
}

if (!findChromium()) installBrowser();
if (!findChromium()) throw new Error('No browser for the tests. Install Chrome or Chromium, or set CHROME_PATH.');
