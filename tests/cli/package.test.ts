import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json';
import { ROOT } from '../../scripts/run.js';
import { scratch } from './call';

const run = promisify(execFile);
const NOT_SOURCE = /^(\.git|node_modules|dist.*|coverage|test-results|tests|e2e|docs|bench)$/;

/** Packs a copy of the checkout, so that the build in `dist/` is left alone, and installs it in an empty project. */
async function installed(): Promise<string> {
  const [source, project] = [scratch(), scratch()];
  for (const name of readdirSync(ROOT).filter((name) => !NOT_SOURCE.test(name))) {
    cpSync(join(ROOT, name), join(source, name), { recursive: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'), 'junction');
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_config_.*prefix$/i.test(name)));
  const npm = (cwd: string, ...args: string[]) => run('npm', args, { cwd, env, shell: process.platform === 'win32' });
  await npm(source, 'pack', '--pack-destination', project);
  writeFileSync(join(project, 'package.json'), '{}');
  await npm(project, 'install', '--offline', '--no-audit', `./ironsprue-${manifest.version}.tgz`);
  expect(readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['ironsprue']);
  expect(readdirSync(join(project, 'node_modules/.bin'))).toContain('ironsprue');
  return join(project, 'node_modules/ironsprue', manifest.bin.ironsprue);
}

test('installed from its tarball, the command plays on workers, serves the game, and stops if its port is taken', async () => {
  const command = await installed();
  const batch = ['sim', '--games=9', '--seed=packed', '--bots=random', '--json'];
  const onWorkers = async (count: number) =>
    (await run(process.execPath, [command, ...batch, `--workers=${count}`], { cwd: scratch() })).stdout;
  const alone = await onWorkers(1);
  expect(JSON.parse(alone)).toMatchObject({ games: 9, failed: 0 });
  expect(await onWorkers(3)).toBe(alone);

  const server = spawn(process.execPath, [command, '--port', '0', '--no-open', '--json'], { cwd: scratch() });
  onTestFinished(async () => {
    if (server.kill()) await once(server, 'exit');
  });
  const [line] = await once(createInterface(server.stdout), 'line');
  const url = new URL(JSON.parse(line).url);
  expect(url.hostname).toBe('127.0.0.1');

  const page = await (await fetch(url)).text();
  const script = /<script[^>]* src="(\.\/[^"]+)"/.exec(page)?.[1];
  expect((await fetch(new URL(script!, url))).headers.get('content-type')).toContain('javascript');
  for (const path of ['missing.js', '..%2Fpackage.json', '%E0%A4%A', '%00', 'assets']) {
    expect((await fetch(`${url}${path}`)).status, path).toBeOneOf([400, 404]);
  }

  await expect(run(process.execPath, [command, '--port', url.port, '--no-open'])).rejects.toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^Port \d+ is taken\.[^\n]*\n$/),
  });
});
