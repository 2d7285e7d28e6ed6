import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/engine/core/dice';
import { prospectOf } from '../../src/engine/core/prospect';
import { campaign } from '../../src/games/campaign/files/game';
import { holder } from '../../src/games/campaign/files/holder';
import { missionsPlayed } from '../../src/games/campaign/words/figures/missions';
import { journalOf } from '../../src/games/campaign/words/journal';
import { readSave } from '../../src/games/ironsprue/files/read';
import { BadFile } from '../../src/saves/badFile';
import { branchOf } from '../../src/saves/branch';
import { conform } from '../../src/saves/conform';
import { beginInner, innerSave, withInner } from '../../src/saves/inner';
import { eventsOf } from '../../src/saves/match';
import { openSave } from '../../src/saves/openSave';
import { readSaveOf } from '../../src/saves/readFile';
import { piecesOf, writeSave } from '../../src/saves/save';
import { canUndo } from '../../src/saves/undo';
import { firstDifference } from '../../src/saves/verify';
import { accepted, after, atBattle, foughtOn, WITHDRAW } from '../support/campaignMatches';
import { mutate } from '../support/mutate';

const waiting = atBattle(2);
const battle = foughtOn(accepted(beginInner(waiting)), 10);
/** One battle over, and one in progress. */
const story = withInner(waiting, 2, battle.save);
const text = writeSave(story.save);

function edited(change: (save: any) => unknown) {
  const save = JSON.parse(text);
  change(save);
  return readSaveOf(campaign, JSON.stringify(save));
}

test('a save holds its battles whole, and each opens alone', () => {
  const read = readSaveOf(campaign, text);
  expect([read.state, read.save, firstDifference(read)]).toEqual([story.state, story.save, null]);
  expect(readSave(JSON.stringify(JSON.parse(text).inner[1].save)).state).toEqual(battle.state);
});

test('a battle’s dice follow from the story’s seed and its number', () => {
  expect(story.save.inner!.map(({ save }) => save.seed)).toEqual([1, 2].map((n) => `${n} in ${story.save.seed}`));
});

test('neither the call to battle nor its outcome can be undone', () => {
  expect([canUndo(waiting), canUndo(after(story, holder.conclusion(after(battle, WITHDRAW))!))]).toEqual([
    false,
    false,
  ]);
});

test('a decision of a battle changes only that battle’s piece of the text, and one of the story no battle’s', () => {
  const changed = (save: typeof story.save) => {
    const before = piecesOf(story.save);
    return Object.entries(piecesOf(save)).flatMap(([name, piece]) => (piece === before[name] ? [] : name));
  };
  expect(changed(withInner(story, 2, foughtOn(battle, 1).save).save)).toEqual(['inner 2']);
  const told = after(story, { type: 'narrate', by: 'players', text: 'It rains.' });
  expect(changed(told.save).filter((name) => name !== 'sealed')).toEqual([expect.stringMatching(/^record \d+$/)]);
});

describe('a damaged battle is refused with its place', () => {
  test.each<[string, (save: any) => unknown]>([
    ['At inner[1].save.seed:', (save) => delete save.inner[1].save.seed],
    ['At inner[0].save.system:', (save) => (save.inner[0].save.system = 'tandem')],
    ['At inner[0].save.record[2]: decision 2 should be here', (save) => save.inner[0].save.record.splice(2, 1)],
    ['At inner[1]: number 3 is out of order, or the record has no such battle', (save) => (save.inner[1].number = 3)],
    ['At inner[1]: number 1 is out of order', (save) => save.inner.reverse()],
  ])('%s', (message, change) => expect(() => edited(change)).toThrow(message));

  test('but one that is taken out only loses its replay', () => {
    expect(edited((save) => delete save.inner).state).toEqual(story.state);
  });
});

test.each<[string, (save: any) => unknown]>([
  ['inner[0].save.seed', (save) => (save.inner[0].save.seed = 'luckier')],
  ['inner[1].save.record[0].command.setup.rounds', (save) => save.inner[1].save.record[0].command.setup.rounds++],
  ['inner[1].save.record[1].dice', (save) => save.inner[1].save.record[1].dice++],
  ['.command', (save) => save.inner[0].save.record.pop()],
])('verifying finds an edit at %s', (place, change) => {
  expect(firstDifference(edited(change))?.place.endsWith(place)).toBe(true);
});

test('a branch keeps the battles that were over, and begins another with fresh dice', () => {
  const origin = { id: 'branch', seed: 'fresh', begunAt: '2030-01-02T00:00:00Z' };
  const late = branchOf(story, eventsOf(story.save.record).length, origin);
  expect(late.save.inner).toEqual([{ number: 1, save: innerSave(story.save, 1) }]);
  const again = accepted(beginInner(late)).save;
  expect([again.seed, firstDifference(withInner(late, 2, again))]).toEqual(['2 in fresh', null]);
  expect(branchOf(story, 0, origin).save.inner).toEqual([]);
});

test('a story with any one value changed is refused, or can be read, told and played on', () => {
  const dice = seededDice('mutations');
  let refused = 0;
  for (let run = 0; run < Number(process.env.IRONSPRUE_EDITS ?? 300); run++) {
    const record = story.save.record.slice(0, dice.roll(story.save.record.length, 'mutation'));
    const last = structuredClone(record.pop()!);
    mutate(last.events, dice);
    try {
      const events = conform(campaign.rules.schemas.event.array().min(1), last.events, 'saved game');
      const match = openSave(campaign, { ...story.save, inner: [], record: [...record, { ...last, events }] });
      journalOf(match.pack, eventsOf(match.save.record), []);
      missionsPlayed(match.pack, match.save.record);
      prospectOf(campaign.rules, match);
    } catch (error) {
      if (!(error instanceof BadFile)) throw error;
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(50);
});
