// Installs the packages, if any is missing. It is JavaScript because it runs before there is a compiler.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function packagesAreCurrent() {
  const { dependencies, devDependencies } = readJson('package.json');
  return Object.entries({ ...dependencies, ...devDependencies }).every(([name, version]) => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(manifest) && readJson(manifest).version === version;
  });
}

if (!packagesAreCurrent()) execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
