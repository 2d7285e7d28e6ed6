import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { prospectOf } from '../../../../src/engine/core/prospect';
import { overcharge } from '../../../../src/games/overcharge/files/game';
import { gamesPlayed } from '../../../../src/games/overcharge/words/figures/games';
import { eventsOf } from '../../../../src/saves/match';
import { readSaveOf } from '../../../../src/saves/readFile';

const open = (name: string) => readSaveOf(overcharge, readFileSync(`tests/saves/overcharge/${name}.json`, 'utf8'));

test.each([
  ['duel-finished', 'Pump House · Cobalt won · 4 : 13', 'Cobalt wins the duel: 13 points to 4.'],
  ['sortie-repairs', 'Sortie · The Tide Gates, battle 1 of 3 · Repairs', 'Heat and conditions clear'],
])('the frozen %s opens as it stood, and is told to its end', (name, progress, ending) => {
  const match = open(name);
  const { pack, save } = match;
  expect(overcharge.telling.listing(match).progress).toBe(progress);
  expect(overcharge.telling.log(pack, eventsOf(save.record)).at(-1)!.text).toContain(ending);
  expect(gamesPlayed(pack, save.record).map(({ result }) => result?.winner)).toEqual([1]);
});

test('the frozen sortie can be played on', () => {
  expect(prospectOf(overcharge.rules, open('sortie-repairs')).obstacle).toBeNull();
});
