import { ironsprue } from '../../../../src/games/ironsprue/files/game';
import { expect, test } from 'vitest';
import { assemble } from '../../../../src/engine/ironsprue/build/assemble';
import { rosterFaults } from '../../../../src/engine/ironsprue/build/legality';
import { sumsOf } from '../../../../src/engine/ironsprue/build/sums';
import type { Pack } from '../../../../src/engine/ironsprue/pack/pack';
import { newMatch, submit } from '../../../../src/saves/match';
import { readSave } from '../../../../src/games/ironsprue/files/read';
import { writeSave } from '../../../../src/saves/save';
import { firstDifference } from '../../../../src/saves/verify';
import { samplePack } from '../../../support/samplePack';

const weighing = (weight: number): Pack => ({
  ...samplePack,
  equipment: samplePack.equipment.map((item) => (item.hands === 0 ? { ...item, weight } : item)),
});
const armed = samplePack.kits.find((kit) => assemble(samplePack, kit).gear.back);

function begun(pack: Pack) {
  const player = (name: string) => ({ name, roster: pack.kits });
  const origin = { id: 'a', seed: 'a', begunAt: '2030-01-01T00:00:00.000Z' };
  const outcome = newMatch(
    ironsprue,
    pack,
    { type: 'beginMatch', players: [player('A'), player('B')], length: 1, pool: ['flat'] },
    origin,
  );
  if (!('match' in outcome)) throw new Error(outcome.refusal.message);
  return outcome.match;
}

test('B3: a Back weapon’s Weight counts in play, on the bench and against the limit', () => {
  const { weight } = assemble(weighing(0), armed);
  expect(assemble(weighing(50), armed).weight).toBe(weight + 50);
  expect(sumsOf(weighing(50), armed).burdens[0].weight.value).toBe(weight + 50);
  expect(rosterFaults(weighing(50), samplePack.kits).map(({ code }) => code)).toContain('overweight');
});

test('a new game keeps that Weight through its file', () => {
  const pack = { ...weighing(1), chassis: samplePack.chassis.map((chassis) => ({ ...chassis, weightCap: 999 })) };
  expect(readSave(writeSave(begun(pack).save)).pack).toEqual(pack);
});

test('a game begun when that Weight was not counted keeps its pack, verifies and plays on', () => {
  const save = { ...begun(weighing(0)).save, pack: weighing(50) };
  const match = readSave(writeSave(save));
  expect(match.save.pack).toEqual(save.pack);
  expect(firstDifference(match)).toBeNull();
  expect(submit(match, 1, { type: 'pickTeam', team: [0, 1, 3], loads: [] }).refusal).toBeNull();
});
