import { delimiter, resolve } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { browserPath } from '../../scripts/browser.js';

/** A pretend computer: the programs on it, what each installer would add, and the installers that were run. */
const computer = vi.hoisted(() => ({
  programs: [] as string[],
  adds: {} as Record<string, string>,
  ran: [] as string[],
}));

vi.mock('@playwright/test', () => ({ chromium: { executablePath: () => '/playwright/chrome' } }));
vi.mock('node:fs', () => ({ existsSync: (path: string) => computer.programs.includes(path) }));
vi.mock('node:child_process', () => ({
  spawnSync(program: string, args: string[]) {
    if (!args.includes('install')) return { status: program.includes('stub') ? 1 : 0 };
    const installer = program === 'apt-get' ? 'apt' : 'playwright';
    computer.ran.push(installer);
    computer.programs.push(computer.adds[installer]);
    return { status: 0 };
  },
}));

afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

function lookOn({ programs = [] as string[], adds = {}, root = false, setting = '' }) {
  Object.assign(computer, { programs, adds, ran: [] });
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  vi.stubGlobal('process', {
    ...process,
    env: { PATH: ['/stub', '/bin'].join(delimiter), IRONSPRUE_BROWSER: setting },
    getuid: () => (root ? 0 : 1000),
    exit(code: number) {
      throw new Error(`exit ${code}`);
    },
  });
  return { found: browserPath(), ran: computer.ran };
}

const program = (path: string) => resolve(process.platform === 'win32' ? `${path}.exe` : path);

test('the setting comes first, then PATH, then the usual places', () => {
  const programs = [resolve('/mine'), program('/bin/google-chrome'), '/snap/bin/chromium'];
  expect(lookOn({ programs, setting: '/mine' })).toEqual({ found: programs[0], ran: [] });
  expect(lookOn({ programs })).toEqual({ found: programs[1], ran: [] });
  expect(lookOn({ programs: [programs[2], '/stub/chromium'] })).toEqual({ found: programs[2], ran: [] });
});

test("root installs Debian's Chromium, and anyone else Playwright's", () => {
  const adds = { apt: '/usr/bin/chromium', playwright: '/playwright/chrome' };
  expect(lookOn({ adds, root: true })).toEqual({ found: adds.apt, ran: ['apt'] });
  expect(lookOn({ adds })).toEqual({ found: adds.playwright, ran: ['playwright'] });
});

test('when nothing can be installed, the tests stop and say what to install', () => {
  expect(() => lookOn({ root: true })).toThrow('exit 1');
  expect(computer.ran).toEqual(['apt', 'playwright']);
  expect(console.error).toHaveBeenLastCalledWith(expect.stringMatching(/^[^\n]*install Chromium[^\n]*$/));
});
