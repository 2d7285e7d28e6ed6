import { beforeEach, expect, test, vi } from 'vitest';
import { addressOf, fallBackHome, goTo, readAddress, useScreen, watchAddress } from '../../src/store/screen';

beforeEach(() => {
  vi.stubGlobal('location', { hash: '#/second/lab' });
  vi.stubGlobal('history', { replaceState: (_: unknown, __: string, hash = location.hash) => (location.hash = hash) });
  vi.stubGlobal('addEventListener', vi.fn());
  watchAddress([
    { system: 'first' },
    { system: 'second', screenForLink: (hash) => (hash.startsWith('#/pilot/') ? 'bench' : undefined) },
  ]);
});

test.each([
  ['#/', 'home', 'first'],
  ['#/bench', 'bench', 'first'],
  ['#/table', 'table', 'first'],
  ['#/second/', 'home', 'second'],
  ['#/second/bench', 'bench', 'second'],
] as const)('%s is the %s of the %s game, and back again', (hash, screen, system) => {
  expect(readAddress(hash)).toEqual({ screen, system });
  expect(addressOf(screen, system)).toBe(hash);
});

test.each(['', '#/benches', '#/third/bench', '#/second/table', '#/constructor'])('"%s" leads Home', (hash) => {
  expect(readAddress(hash)).toEqual({ screen: 'home', system: 'first' });
});

test('a game’s own link opens the screen that it names', () => {
  expect(readAddress('#/pilot/abc')).toEqual({ screen: 'bench', system: 'second' });
});

test('going on from a game’s screen stays with that game, except to a screen that all share', () => {
  goTo('workshop');
  expect(location.hash).toBe('#/second/workshop');
  fallBackHome();
  expect(location.hash).toBe('#/second/');
  expect(useScreen.getState()).toMatchObject({ screen: 'home', system: 'second' });
  goTo('replay');
  expect(location.hash).toBe('#/replay');
});
