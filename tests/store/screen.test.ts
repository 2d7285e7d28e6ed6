import { beforeEach, expect, test, vi } from 'vitest';
import { useOpenMatch } from '../../src/store/openMatch';
import { addressOf, fallBackHome, goTo, readAddress, useScreen, watchAddress } from '../../src/store/screen';

beforeEach(() => {
  useOpenMatch.setState(null, true);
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
  ['#/table', 'table', 'second'],
  ['#/library', 'library', 'second'],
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

test('a game’s Home needs no last slash', () => {
  expect(readAddress('#/second')).toEqual({ screen: 'home', system: 'second' });
});

test('the ways out of the table, and of the library after it, are those of the open match’s game', () => {
  goTo('home', 'first');
  useOpenMatch.setState({ game: { rules: { system: 'second' } } } as any, true);
  expect(addressOf('home')).toBe('#/');
  goTo('table');
  expect(addressOf('home')).toBe('#/second/');
  goTo('library');
  expect(addressOf('report')).toBe('#/second/report');
});
