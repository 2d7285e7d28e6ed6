import { describe, expect, test } from 'vitest';
import type { Effect } from '../../../src/engine/campaign/operation/effects';
import type { Mission } from '../../../src/engine/campaign/operation/operation';
import { SKILLS } from '../../../src/engine/campaign/pack/terms';
import { buildFaults } from '../../../src/engine/ironsprue/build/legality';
import { standardPack as pack } from '../../../src/games/campaign/files/standardPack';
import { CHARACTERS, DRAWINGS } from '../../../src/games/campaign/words/drawings';

const operation = pack.operations[0]!;
const { missions, endings } = operation;
const approachesOf = (mission: Mission) => mission.scenes.flatMap((scene) => scene.approaches);
const checksOf = (mission: Mission) => approachesOf(mission).flatMap(({ check }) => check ?? []);
const [scenes, battles] = [missions.flatMap((each) => each.scenes), missions.flatMap((each) => each.battles)];
const checks = missions.flatMap(checksOf);

const effectsOf = (mission: Mission): Effect[] => [
  ...mission.effects,
  ...approachesOf(mission).flatMap(({ success, failure }) => [...success.effects, ...(failure?.effects ?? [])]),
];

describe('N21: reserves', () => {
  const inDowntime = pack.downtime.flatMap((action) => action.reserves);

  test('each of the thirty can be won in downtime', () => {
    expect(pack.reserves).toHaveLength(30);
    expect(new Set(inDowntime)).toEqual(new Set(pack.reserves.map(({ id }) => id)));
  });

  function hasUse(mission: Mission, id: string): boolean {
    const { effect } = pack.reserves.find((reserve) => reserve.id === id)!;
    const own = checksOf(mission);
    if (['resource', 'spare', 'vehicle', 'environmentalShielding'].includes(effect))
      return own.some((check) => [...check.reserves, ...check.sparedBy].includes(id));
    if (effect === 'systemsReinforcement') return SKILLS.every((skill) => own.some((check) => check.skill === skill));
    if (effect === 'extraRepairs') return effectsOf(mission).some(({ kind }) => kind === 'rest');
    if (effect === 'extendedHarness') return own.some((check) => check.kit.length > 0);
    return mission.battles.length > 0;
  }

  test.each(missions)('each that can be held in $title has a use there', (mission) => {
    const won = effectsOf(mission).flatMap((effect) =>
      effect.kind === 'reserve' && !effect.next ? effect.reserve : [],
    );
    const held = mission === missions[0] ? won : inDowntime;
    expect(held).not.toEqual([]);
    expect(held.filter((id) => !hasUse(mission, id))).toEqual([]);
  });
});

test.each([
  ['triggers', 5],
  ['backgrounds', 10],
  ['kit', 3],
] as const)('all %s fit at least %i checks, and none four times as many as another', (list, least) => {
  const fits = pack[list].map(({ id }) => checks.filter((check) => check[list].includes(id)).length);
  expect(Math.min(...fits)).toBeGreaterThanOrEqual(least);
  expect(Math.max(...fits)).toBeLessThan(4 * Math.min(...fits));
});

test('the operation has every goal, every kind of check and every stakes', () => {
  expect(new Set(battles.map(({ goal }) => goal.kind))).toEqual(
    new Set(['score', 'destroy', 'hold', 'reach', 'survive']),
  );
  expect(new Set(checks.map(({ kind }) => kind))).toEqual(new Set(['single', 'group', 'extended']));
  expect(new Set(checks.map(({ stakes }) => stakes))).toEqual(new Set(['normal', 'risky', 'heroic']));
});

test('every page has a drawing, and every character a portrait', () => {
  const pages = [...missions, ...scenes, ...battles, ...endings, ...pack.downtime];
  expect(pages.filter(({ drawing = '' }) => !(drawing in DRAWINGS)).map(({ id }) => id)).toEqual([]);
  expect(operation.characters.filter(({ drawing = '' }) => !(drawing in CHARACTERS))).toEqual([]);
});

test.each(operation.mechs)('$id is a legal build', ({ build }) => {
  expect(buildFaults(pack.table, build)).toEqual([]);
});
