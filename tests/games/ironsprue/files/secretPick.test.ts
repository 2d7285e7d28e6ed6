import { expect, test } from 'vitest';
import { pendingDecision } from '../../../../src/engine/ironsprue/flow/decision';
import type { Command } from '../../../../src/engine/ironsprue/model/commands';
import { branchOf } from '../../../../src/saves/branch';
import { diceFor, eventsOf, type Match, submit } from '../../../../src/saves/match';
import { readSave } from '../../../../src/games/ironsprue/files/read';
import { writeSave } from '../../../../src/saves/save';
import { withoutSecretPick } from '../../../../src/games/ironsprue/files/secretPick';
import { sample } from '../../../saves/samples';

function after(match: Match, command: Command) {
  const outcome = submit(match, match.state.decisions, command);
  if (outcome.refusal) throw new Error(outcome.refusal.message);
  return outcome.match;
}

const exported = (match: Match) => writeSave(withoutSecretPick(match).save);
const pick = (team): Command => ({ type: 'pickTeam', team, loads: [] });

test.each(['team', 'swap'])('I1, J2: an export during a secret %s is the same whatever was picked', (kind) => {
  const before = withoutSecretPick(readSave(sample(`decisions/${kind}`)));
  const [one, other] = [after(before, pick([0, 1, 2])), after(before, pick([0, 1, 3]))];
  expect(writeSave(one.save)).not.toBe(writeSave(other.save));
  expect(exported(one)).toBe(exported(other));
  expect(pendingDecision(readSave(exported(one)))).toEqual(pendingDecision(before));
  const revealed = after(one, pick([0, 1, 2]));
  expect(withoutSecretPick(revealed)).toBe(revealed);
});

test('a branch made during a secret pick keeps its own dice and its notes', () => {
  const picked = after(withoutSecretPick(readSave(sample('decisions/team'))), pick([0, 1, 2]));
  const branch = branchOf(picked, Infinity, { id: 'branch', seed: 'other', begunAt: picked.save.begunAt });
  const notes = [{ at: eventsOf(branch.save.record).length, text: 'Hard choice' }];
  const { save } = readSave(exported({ ...branch, save: { ...branch.save, notes } }));
  const rolls = (dice) => Array.from({ length: 8 }, () => dice.roll(20, 'initiative'));
  expect(rolls(diceFor(save, 1))).toEqual(rolls(diceFor(branch.save, 2)));
  expect(save.notes).toEqual([{ at: eventsOf(save.record).length, text: 'Hard choice' }]);
});
