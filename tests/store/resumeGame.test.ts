import './match/table';
import { afterEach, expect, test, vi } from 'vitest';
import { gameContents } from '../../src/store/library/contents';
import { addFile } from '../../src/store/library/shelves';
import { closeMatch } from '../../src/store/openMatch';
import { resumeGame } from '../../src/store/resumeGame';
import { goTo, useScreen } from '../../src/store/screen';
import { duel } from '../support/matches';

vi.mock('../../src/store/screen', async (original) => ({ ...(await original<object>()), goTo: vi.fn() }));
afterEach(closeMatch);

test.each([
  ['home', [['table']]],
  ['bench', []],
] as const)('a game resumed from Home goes to the table only if the player waits: now at %s', async (screen, moves) => {
  vi.mocked(goTo).mockClear();
  const { key } = await addFile('games', gameContents(duel()), 1);
  useScreen.setState({ screen: 'home' });
  const resumed = resumeGame(key);
  useScreen.setState({ screen });
  await resumed;
  expect(vi.mocked(goTo).mock.calls).toEqual(moves);
});
