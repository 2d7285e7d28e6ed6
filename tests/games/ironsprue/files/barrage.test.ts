import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { debriefOf } from '../../../../src/games/ironsprue/debrief/figures/debrief';
import { eventsOf, type Match } from '../../../../src/saves/match';
import { readSave } from '../../../../src/games/ironsprue/files/read';
import { firstDifference } from '../../../../src/saves/verify';
import { call } from '../../../cli/call';
import { give, playOn } from './playOn';

// Version 0.1.0 wrote these, and settled both volleys of a Barrage before any die. The first kills an adjacent enemy.

const path = (name: string) => fileURLToPath(new URL(`../../../saves/v1-barrage/${name}.json`, import.meta.url));
const hinderedByAdjacent = ({ save }: Match) =>
  eventsOf(save.record).flatMap((event) =>
    event.type === 'volleyBegan' ? [event.conditions.some(({ source }) => source === 'adjacent')] : [],
  );

test('E5: a save stopped between a Barrage’s declaration and its dice goes on by today’s rule, and verifies', () => {
  const match = give(readSave(readFileSync(path('declared'))), { type: 'pass' });
  expect(hinderedByAdjacent(match)).toEqual([true, false]);
  expect(firstDifference(playOn(match))).toBeNull();
});

test('E5: a Barrage fired under the old rule stays as it was played, and the game goes on and is debriefed', () => {
  const match = readSave(readFileSync(path('fired')));
  expect(hinderedByAdjacent(match)).toEqual([true, true]);
  expect(debriefOf({ ...match.save, game: 0 }).luck[0]).toMatchObject({ attacks: 1, leftOut: 0 });
  expect(playOn(match).state.phase).toBe('over');
});

test('verifying it names the volley, and allows that a rule was corrected', async () => {
  expect((await call('replay', path('fired'))).code).toBe(0);
  const { code, err } = await call('replay', path('fired'), '--verify');
  expect(code).toBe(1);
  expect(err).toMatch(/decision 2, at record\[2\]\.events\[\d+\]\.conditions/);
  expect(err).toContain('a rule has been corrected since version 0.1.0');
});
