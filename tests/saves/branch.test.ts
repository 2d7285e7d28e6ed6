import { ironsprueRules } from '../../src/engine/ironsprue/rules';
import { expect, test } from 'vitest';
import { seededDice } from '../../src/engine/core/dice';
import { fold, step } from '../../src/engine/core/step';
import { logOf } from '../../src/games/ironsprue/words/log';
import { progressText } from '../../src/saves/progress';
import { timelineOf } from '../../src/games/ironsprue/words/timeline';
import { branchOf, decisionAt } from '../../src/saves/branch';
import { canUndo, undo } from '../../src/saves/undo';
import { diceFor, eventsOf, type Match, ruledEvents } from '../../src/saves/match';
import { readSave } from '../../src/games/ironsprue/files/read';
import { writeSave } from '../../src/saves/save';
import { samplePack } from '../support/samplePack';
import { frozen } from '../support/frozen';
import { begun, playedOn } from '../games/ironsprue/replay/played';

const played = playedOn(begun('trunk'));
const original = { ...played, save: frozen({ ...played.save, title: 'Trunk', notes: [{ at: 9, text: 'Slow' }] }) };
const origin = (seed: string) => ({ id: `id ${seed}`, seed, begunAt: '2030-02-01T00:00:00Z' });
const momentOf = ({ save }: Match, decision: number) => eventsOf(save.record.slice(0, decision)).length;
const reopened = ({ save }: Match) => readSave(writeSave(save));
const branch = branchOf(original, momentOf(original, 30), origin('fresh'));

test('a branch is a new game that names its parent and says what it is', () => {
  expect(reopened(branch).save).toMatchObject({ id: 'id fresh', parent: 'trunk', notes: [] });
  expect(branch.save.title).toBeUndefined();
  expect(branch.state).toEqual(fold(ironsprueRules, eventsOf(original.save.record.slice(0, 30))));
  expect(progressText(branch)).toMatch(/^Branch · /);
  expect(progressText(original)).not.toMatch(/Branch/);
  expect(logOf(branch.pack, eventsOf(branch.save.record)).at(-1)?.text).toMatch(/branch/);
  expect(canUndo(branch)).toBe(false);
});

test('a branch starts from the decision at or before the moment', () => {
  expect([-1, 0, 1].map((offset) => decisionAt(original, momentOf(original, 30) + offset))).toEqual([29, 30, 30]);
  expect(decisionAt(original, 0)).toBe(1);
  expect(decisionAt(original, Infinity)).toBe(original.save.record.length - 1);
  expect(decisionAt(branch, momentOf(branch, 30) - 1)).toBe(30);
});

test("playing on from an activation's stop keeps the activation", () => {
  const events = eventsOf(original.save.record);
  for (const at of timelineOf(events)!.stops.turn.slice(0, -1)) {
    const opened = events.slice(at).findIndex(({ type }) => type === 'decided' || type === 'activationClosed');
    if (events[at + opened]?.type === 'decided') expect(momentOf(original, decisionAt(original, at))).toBe(at);
  }
});

test('the same choices meet other dice in a branch, and the same dice after a reload', () => {
  const rolls = (dice: ReturnType<typeof seededDice>) => Array.from({ length: 9 }, () => dice.roll(20, 'test'));
  expect(rolls(diceFor(branch.save, 30))).toEqual(rolls(seededDice('fresh')));
  expect(rolls(diceFor(branch.save, 29))).toEqual(rolls(diceFor(original.save, 29)));
  const finished = playedOn(branch);
  expect(playedOn(reopened(branch)).state).toEqual(finished.state);
  expect(playedOn(branchOf(original, momentOf(original, 30), origin('other'))).state).not.toEqual(finished.state);
});

test('every entry of a branch of a branch runs again to the same events', () => {
  const middle = playedOn(branch, 'brawl', 70);
  const { save, pack } = reopened(playedOn(branchOf(middle, momentOf(middle, 60), origin('twig')), 'brawl', 100));
  expect(eventsOf(save.record).filter(({ type }) => type === 'reseeded')).toHaveLength(2);
  for (const entry of save.record) {
    const state = fold(ironsprueRules, eventsOf(save.record.slice(0, entry.decision)));
    const outcome = step(ironsprueRules, { pack, state }, entry.decision, entry.command, diceFor(save, entry.decision));
    expect(outcome).toMatchObject({ events: ruledEvents(entry) });
  }
});

test('an entry deleted by hand is refused with its place', () => {
  const text = writeSave({ ...original.save, record: original.save.record.toSpliced(12, 1) });
  expect(() => readSave(text)).toThrow('At record[12]: decision 12 should be here, not 13');
});

test('dice cannot be reseeded inside a decision', () => {
  const save = structuredClone(original.save);
  save.record[3]!.events.unshift({ type: 'reseeded', seed: 'early' });
  expect(() => readSave(writeSave(save))).toThrow('At record[3].events[0]: the dice are reseeded in the middle');
});

test('undo brings a note back to the moment that play returns to', () => {
  let match = branch;
  while (!canUndo(match)) match = playedOn(match, 'brawl', match.state.decisions + 1);
  const { decisions } = match.state;
  const notes = [5, momentOf(match, decisions)].map((at) => ({ at, text: 'Kept' }));
  const undone = undo({ ...match, save: { ...match.save, notes } });
  expect(undone.save.notes.map(({ at }) => at)).toEqual([5, momentOf(match, decisions - 1)]);
});

test('a save replays and continues under its own pack after the standard one has changed', () => {
  const old = structuredClone(samplePack);
  old.numbers.game.rounds = samplePack.numbers.game.rounds - 3;
  old.maps.forEach((map) => (map.name = `Old ${map.name}`));
  const kept = reopened(playedOn(begun('old', 1, old), 'brawl', 30));
  const events = eventsOf(kept.save.record);
  expect(logOf(kept.pack, events).some(({ text }) => text.startsWith('On Old '))).toBe(true);
  for (const match of [kept, branchOf(kept, events.length, origin('on'))]) {
    const rounds = eventsOf(playedOn(match).save.record).filter((event) => event.type === 'roundBegan' && !event.bonus);
    expect(rounds).toHaveLength(old.numbers.game.rounds);
  }
});
