import { expect, test } from 'vitest';
import { assemble, weightLimit } from '../../../../src/engine/ironsprue/build/assemble';
import { hitTable } from '../../../../src/engine/ironsprue/build/hitTable';
import { buildFaults, rosterFaults, teamFault } from '../../../../src/engine/ironsprue/build/legality';
import { type Build, buildSchema, rosterSchema } from '../../../../src/engine/ironsprue/pack/buildSchema';
import { LOCATIONS } from '../../../../src/engine/ironsprue/pack/build';
import { wound } from '../../../support/dice';
import { match } from '../../../support/game';
import { build, PACK } from '../../../support/pack';
import { skirmish } from '../../../support/skirmish';

const codes = (faults: { rule: string; code: string }[]) => faults.map(({ rule, code }) => `${rule} ${code}`);
const faultsOf = (more: Partial<Build>) => codes(buildFaults(PACK, build('W', more)));
const weightOf = (more: Partial<Build>) => assemble(PACK, build('W', more)).weight;
const HEAVY = { chassis: 'heavy' };

test('B1: a roster is four mechs, with no pilot twice', () => {
  expect([3, 4, 5].map((size) => rosterSchema.safeParse(new Array(size).fill(build('W'))).success)).toEqual([
    false,
    true,
    false,
  ]);
  const twice = ['W', 'X', 'Y', 'W'].map((id) => build(id));
  expect(codes(rosterFaults(PACK, twice))).toEqual(['B1 pilotTwice']);
  expect(() => match({ rosters: [PACK.kits, twice] })).toThrow("B1 pilotTwice: Blue's roster");
});

test('B1: both players may bring the same roster of repeated parts, in the open', () => {
  expect(match().state.players.map(({ roster }) => roster)).toEqual([PACK.kits, PACK.kits]);
});

test.each(['pilot', 'chassis', 'head', 'rightArm', 'leftArm', 'legs', 'back'])(
  'B2: a mech needs a %s that the pack has',
  (slot) => {
    expect(buildSchema.safeParse({ ...build('W'), [slot]: null }).success).toBe(false);
    expect(faultsOf({ [slot]: 'unheard-of' })).toEqual(['B2 missingItem']);
  },
);

test('B2: hands may be empty, but may not hold or load what the pack lacks', () => {
  expect(faultsOf({ rightHand: null })).toEqual([]);
  expect(faultsOf({ rightHand: 'pike', leftHand: 'sling', loads: { back: 'stones' } })).toHaveLength(3);
});

test('B3, C3: Total Weight is parts, held items and loads, with a two-handed item once and a Back weapon too', () => {
  expect(weightOf({ rightHand: null })).toBe(20 + 2 + 3 + 3 + 5 + 2);
  expect(weightOf({ leftHand: 'shield', loads: { rightHand: 'rifle-ap' } })).toBe(35 + 4 + 4 + 1);
  expect(weightOf({ rightHand: 'longrifle' })).toBe(35 + 12);
  expect(weightOf({ rightHand: null, back: 'cradle', loads: { back: 'mortar-he' } })).toBe(35 + 4 + 9);
});

test('B3, C2, C5: the Chassis cap may be met but not passed by 1, unless the Legs add to it', () => {
  const atCap = { chassis: 'light', rightHand: 'longrifle' };
  const over = { ...atCap, loads: { rightHand: 'longrifle-ap' } };
  expect([weightOf(atCap), weightLimit(assemble(PACK, build('W', atCap)))]).toEqual([37, 37]);
  expect([faultsOf(atCap), faultsOf(over), faultsOf({ ...over, legs: 'treads' })]).toEqual([[], ['B3 overweight'], []]);
});

test.each<[string, Partial<Build>, string[]]>([
  ['B4: an item may meet its Arm’s Capacity', { rightArm: 'weak' }, []],
  ['B4: its load may not pass that by 1', { rightArm: 'weak', loads: { rightHand: 'rifle-ap' } }, ['B4 overCapacity']],
  ['B4: each hand goes by its own Arm', { leftArm: 'weak', rightHand: null, leftHand: 'cannon' }, ['B4 overCapacity']],
  ['B4: a two-handed item may meet both Capacities together', { rightArm: 'weak', rightHand: 'longrifle' }, []],
  [
    'B4: its load may not pass those by 1',
    { leftArm: 'weak', rightHand: 'longrifle', loads: { rightHand: 'longrifle-ap' } },
    ['B4 overCapacity'],
  ],
  [
    'B4: a two-handed item in the right hand fills the left',
    { rightHand: 'maul', leftHand: 'shield' },
    ['B4 handsFull'],
  ],
  ['B4: a two-handed item in the left hand fills the right', { leftHand: 'maul' }, ['B4 handsFull']],
  ['B4: no hand holds a Back weapon', { rightHand: 'mortar' }, ['B4 notHandHeld']],
  ['C3: a Back weapon’s load needs no Capacity', { back: 'cradle', loads: { back: 'mortar-he' } }, []],
  ['C3: an Energy weapon carries no load', { rightHand: 'laser', loads: { rightHand: 'rifle-ap' } }, ['C3 wrongLoad']],
  ['C3: a load fits only its own weapon', { loads: { rightHand: 'autocannon-ap' } }, ['C3 wrongLoad']],
  ['C3: a load needs a weapon', { loads: { leftHand: 'rifle-ap' } }, ['C3 strayLoad']],
])('%s', (_, more, faults) => {
  expect(faultsOf(more)).toEqual(faults);
});

test('B5: a team may meet the Team Cap but not pass it by 1', () => {
  const loaded = { loads: { rightHand: 'rifle-ap' } };
  const roster = [
    build('W', { ...HEAVY, ...loaded }),
    build('X', { ...HEAVY, ...loaded }),
    build('Y', loaded),
    build('Z', { chassis: 'light', rightHand: 'cannon', leftHand: 'rifle', loads: { leftHand: 'rifle-he' } }),
  ];
  expect(roster.map((mech) => assemble(PACK, mech).weight)).toEqual([80, 80, 40, 41]);
  expect(teamFault(PACK, roster, [0, 1, 2])).toBeNull();
  expect(teamFault(PACK, roster, [0, 1, 3])).toMatchObject({ rule: 'B5', code: 'overTeamCap' });
});

test('B5, I1: a roster needs one legal trio, and only a legal trio may be picked', () => {
  const heavies = ['W', 'X', 'Y', 'Z'].map((id) => build(id, HEAVY));
  expect(codes(rosterFaults(PACK, heavies))).toEqual(['B5 noLegalTrio']);
  const game = match({ rosters: [heavies.with(3, build('Z')), PACK.kits] });
  expect(() => game.give({ type: 'pickTeam', team: [0, 1, 2], loads: [] })).toThrow('B5 overTeamCap');
});

test('B7: runners mix freely, and neither they nor paint change a shot', () => {
  const [plain, dressed] = [{}, { head: 'copy', paint: '#d9a521' }].map((looks) => {
    const { game, R, B } = skirmish('R . B', { R: looks, B: looks });
    R.fire('rifle', B, wound('head', 3));
    return { events: game.record.at(-1)?.events, weight: R.now.spec.weight, paint: R.now.spec.paint };
  });
  expect(dressed).toEqual({ ...plain, paint: '#d9a521' });
});

test.each([
  ['Sizes that add up to 20 are the faces', [6, 1, 3, 3, 5, 2], [6, 1, 3, 3, 5, 2]],
  ['spare faces go to the largest remainders', [7, 1, 4, 4, 5, 3], [6, 1, 3, 3, 4, 3]],
  ['ties go in the order of the locations', [1, 1, 1, 1, 1, 1], [4, 4, 3, 3, 3, 3]],
  ['the right Arm comes before the left', [12, 2, 5, 5, 12, 4], [6, 1, 3, 2, 6, 2]],
  ['the largest part gives up a face to each that would have none', [10, 1, 10, 10, 68, 1], [2, 1, 2, 2, 12, 1]],
])('C7, C1: %s', (_, sizes, faces) => {
  const table = hitTable((part) => sizes[LOCATIONS.indexOf(part)] ?? 0);
  const order = ['core', 'head', 'rightArm', 'leftArm', 'legs', 'back'];
  expect(table).toEqual(order.flatMap((part, index) => new Array<string>(faces[index] ?? 0).fill(part)));
});

test('C7: the table stays the same when a part is lost', () => {
  const { R, B } = skirmish('R . B', { B: { left: { head: 0, rightArm: 0 } } });
  R.fire('rifle', B, { ...wound('core', 1), location: 11 });
  expect(B.damage).toEqual({ head: 5, rightArm: 8, leftArm: 1 });
});
