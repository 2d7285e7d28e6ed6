import { ironsprue } from '../../src/games/ironsprue/files/game';
import { ironsprueRules } from '../../src/engine/ironsprue/rules';
import { expect, test } from 'vitest';
import { type Dice, seededDice } from '../../src/engine/core/dice';
import type { Pack } from '../../src/engine/ironsprue/pack/pack';
import { debriefOf } from '../../src/games/ironsprue/debrief/figures/debrief';
import { gamesFielded } from '../../src/games/ironsprue/debrief/figures/walk';
import { logOf } from '../../src/games/ironsprue/words/log';
import { summarize } from '../../src/sim/report/summary';
import { progressText } from '../../src/saves/progress';
import { timelineOf } from '../../src/games/ironsprue/words/timeline';
import { BadFile } from '../../src/saves/badFile';
import { eventsOf, type Match, newMatch } from '../../src/saves/match';
import { prospectOf } from '../../src/engine/core/prospect';
import { mutate } from '../support/mutate';
import { playOn } from '../games/ironsprue/files/playOn';
import { sample } from './samples';
import { readWhole } from './readWhole';
import { ironsprueReporter } from '../../src/games/ironsprue/words/playtests/reporter';

const EDITS = Number(process.env.IRONSPRUE_EDITS ?? 300);
const DECISIONS = 25;
const RULES: Pack = JSON.parse(sample('rules'));

function begin(pack: Pack): Match {
  const players = ['Red', 'Blue'].map((name) => ({ name, roster: pack.kits })) as any;
  const origin = { id: 'edited', seed: 'edited', begunAt: '2030-01-01T00:00:00Z' };
  const outcome = newMatch(
    ironsprue,
    pack,
    { type: 'beginMatch', players, length: 1, pool: [pack.maps[0].id] },
    origin,
  );
  if (outcome.refusal) throw new Error(outcome.refusal.message);
  return outcome.match;
}

/** What the library, the replay, the debrief and the report make of a game. */
function lookBack(match: Match): void {
  const { pack, record } = match.save;
  progressText(match);
  logOf(pack, eventsOf(record));
  timelineOf(eventsOf(record));
  summarize(ironsprueReporter, match.save, 'edited');
  for (const game of gamesFielded(record).slice(-1)) debriefOf({ pack, record, game });
}

function open(text: string): Match | null {
  try {
    const file = readWhole(text);
    if (file.kind !== 'save') return begin(file.kind === 'rules' ? file.value : { ...RULES, maps: [file.value] });
    lookBack(file.value);
    return file.value;
  } catch (error) {
    if (!(error instanceof BadFile)) throw error;
    expect(error.message).not.toMatch(/Invalid|Too (big|small)|Unrecognized|undefined|\[object/);
    return null;
  }
}

/** Cuts a save short at a random decision. Edits go mostly to its end, where what is still in progress was written. */
function editSave(save: any, dice: Dice): void {
  save.record.length = dice.roll(save.record.length, 'mutation');
  const latest = save.record.slice(-2).map(({ events }: any) => events);
  mutate([latest, latest, latest, save.record, save][dice.roll(5, 'mutation') - 1], dice);
}

/** Almost any blind edit spoils a map's symmetry, so half of them fill a row and its twin with one terrain. */
function editMap(map: any, dice: Dice): void {
  if (dice.roll(2, 'mutation') === 1) return mutate(map, dice);
  const row = dice.roll(10, 'mutation') - 1;
  map.terrain[row] = map.terrain[19 - row] = '.fwslH'[dice.roll(6, 'mutation') - 1].repeat(32);
}

test.each([
  ['finished', editSave, EDITS],
  ['overwatch', (save: any, dice: Dice) => mutate(save.record.at(-1).events, dice), EDITS / 5],
  ['rules', mutate, EDITS / 3],
  ['map', editMap, EDITS / 5],
] as const)('an edited %s file is refused, or gives a game that plays on or says why not', (name, edit, edits) => {
  const text = sample(name);
  const outcomes = new Set<string>();
  for (let seed = 0; seed < edits; seed++) {
    const document = JSON.parse(text);
    edit(document, seededDice(`${name} ${seed}`));
    try {
      const match = open(JSON.stringify(document));
      if (match && 'record' in document && prospectOf(ironsprueRules, match).obstacle !== null) continue;
      if (match) playOn(match, DECISIONS);
      outcomes.add(match ? 'played' : 'refused');
    } catch (error) {
      outcomes.add(`edit ${seed}: ${error}`);
    }
  }
  expect([...outcomes].sort()).toEqual(['played', 'refused']);
});
