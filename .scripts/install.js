// Installs what `npm start` and `npm test` need and is missing. Runs before any package exists.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const run = (command) => execSync(command, { stdio: 'inherit' });
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function packagesAreCurrent() {
  const { dependencies, devDependencies } = readJson('package.json');
  return Object.entries({ ...dependencies, ...devDependencies }).every(([name, version]) => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(manifest) && readJson(manifest).version === version;
  });
}

function installBrowser() {
  const isDebian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (isDebian && process.getuid() === 0) {
    run('apt-get update');
    run('DEBIAN_FRONTEND=noninteractive apt-get install -y chromium-headless-shell libgl1-mesa-dri libegl1 libgl1');
  } else {
    run('npx playwright install chromium');
  }
}

if (!packagesAreCurrent()) run('npm ci --include=dev --ignore-scripts');

if (process.argv.includes('--browser')) {
  const { findChromium } = await import('../tests/browser/chromium.js');
  if (!findChromium()) installBrowser();
  if (!findChromium()) throw new Error('No browser for the tests. Install Chrome or Chromium, or set CHROME_PATH.');
}
