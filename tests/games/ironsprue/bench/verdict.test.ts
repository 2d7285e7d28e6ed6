import { ironsprue } from '../../../../src/games/ironsprue/files/game';
import { describe, expect, test } from 'vitest';
import { rosterFaults } from '../../../../src/engine/ironsprue/build/legality';
import type { Build, DraftBuild } from '../../../../src/engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../../src/engine/ironsprue/pack/pack';
import { newMatch } from '../../../../src/saves/match';
import { readRoster } from '../../../../src/games/ironsprue/files/read';
import { rosterOf, writeRoster } from '../../../../src/games/ironsprue/files/roster';
import { rosterLink, unpackLink } from '../../../../src/games/ironsprue/files/rosterLink';
import { standardPack } from '../../../../src/games/ironsprue/files/standardPack';
import { fieldable } from '../../../../src/games/ironsprue/bench/rosters';
import { call, fileOf } from '../../../cli/call';
import { build, PACK } from '../../../support/pack';
import { kitsWith } from './builds';

/** Asks every way in. `fault` is what each refusal must say, or null for a legal roster. */
async function expectVerdict(pack: Pack, mechs: DraftBuild[], fault: RegExp | null) {
  const roster = rosterOf('Trial', mechs);
  const file = writeRoster(roster);
  const rules = pack === standardPack ? [] : ['--rules', fileOf(JSON.stringify(pack))];
  const checked = await call('check', fileOf(file), ...rules);
  const players: any = [mechs as Build[], pack.kits].map((each, side) => ({ name: `Side ${side}`, roster: each }));
  const { refusal } = newMatch(
    ironsprue,
    pack,
    { type: 'beginMatch', players, length: 1, pool: [pack.maps[0].id] },
    { id: 'trial', seed: 'trial', begunAt: '2030-01-01T00:00:00Z' },
  );
  const legal = fault === null;
  expect({
    bench: fieldable(pack, roster) !== null,
    file: fieldable(pack, readRoster(file)) !== null,
    link: fieldable(pack, readRoster(unpackLink(rosterLink('', roster)))) !== null,
    command: checked.code,
    engine: refusal === null,
  }).toEqual({ bench: legal, file: legal, link: legal, command: legal ? 0 : 1, engine: legal });
  if (legal) return;
  const faults = rosterFaults(pack, mechs);
  expect(faults).toHaveLength(1);
  const [{ rule, message }] = faults;
  expect(`${rule}: ${message}`).toMatch(fault);
  expect(checked.err).toContain(`${rule}: ${message}`);
  expect(refusal).toMatchObject({ rule, message: expect.stringContaining(message) });
}

/** The test pack, with every cap that the builds below meet exactly made smaller by `less`. */
function tightened(less: number): Pack {
  const pack = structuredClone(PACK);
  const arm = (id: string, capacity: number) => ({ ...pack.arms[0], id, capacity: capacity - less });
  pack.arms.push(arm('four', 4), arm('five', 5));
  pack.chassis.push({ ...pack.chassis[1], id: 'snug', weightCap: 52 - less });
  pack.numbers.game.teamCap = 197 - less;
  pack.maps = standardPack.maps;
  return pack;
}

describe('with --rules', () => {
  const heavy = (name: string) => build(name, { chassis: 'heavy' });
  test.each<[string, DraftBuild[], RegExp]>([
    ['Capacity', kitsWith({ rightArm: 'four' }), /^B4: .* weighs 4, which is 1 over a Capacity of 3/],
    [
      'Capacity with a load',
      kitsWith({ rightHand: null, leftArm: 'five', leftHand: 'rifle', loads: { leftHand: 'rifle-ap' } }),
      /^B4: .* and its load weigh 5, which is 1 over a Capacity of 4/,
    ],
    [
      'two-handed Capacity with a load',
      kitsWith({ leftArm: 'five', rightHand: 'longrifle', loads: { rightHand: 'longrifle-ap' } }),
      /^B4: .* and its load weigh 13, which is 1 over a Capacity of 12/,
    ],
    [
      "Weight, with the Legs' bonus and loads in hand and on the Back",
      kitsWith({
        chassis: 'snug',
        legs: 'treads',
        back: 'cradle',
        loads: { rightHand: 'rifle-ap', back: 'mortar-he' },
      }),
      /^B3: W weighs 53, which is 1 over its limit of 52/,
    ],
    ['the Team Cap', [heavy('W'), heavy('X'), heavy('Y'), build('Z')], /^B5: .* Team Cap of 196: .* are 1 over/],
  ])('%s has one verdict when met exactly, and when passed by one', async (_, mechs, fault) => {
    await expectVerdict(tightened(0), mechs, null);
    await expectVerdict(tightened(1), mechs, fault);
  });
});

describe('in the standard pack', () => {
  const [first, ...rest] = standardPack.kits;
  test('the kits are legal by every way in', () => expectVerdict(standardPack, standardPack.kits, null));

  test.each<[string, Partial<DraftBuild>, RegExp]>([
    ['a pilot twice', { pilot: rest[0].pilot }, /^B1: /],
    ['a part that the pack lacks', { head: 'periscope' }, /^B2: .* needs head "periscope"/],
    ['a load with no weapon', { rightHand: null, loads: { rightHand: 'rifle-ap' } }, /^C3: /],
  ])('%s has one verdict', (_, change, fault) =>
    expectVerdict(standardPack, [{ ...first, ...change }, ...rest], fault),
  );
});

test('a rules file that is not one is blamed, and not the roster', async () => {
  const roster = fileOf(writeRoster(rosterOf('Trial', standardPack.kits)));
  const { code, err } = await call('check', roster, '--rules', roster);
  expect([code, err]).toEqual([1, expect.stringMatching(/cannot be checked against .*not a rules pack/)]);
});

test('B5: a part that the pack lacks is not weighed as 0 against the Team Cap', () => {
  const mechs = ['W', 'X', 'Y', 'Z'].map((name) => build(name, { chassis: 'heavy', head: 'gone' }));
  expect(rosterFaults(PACK, mechs).at(-1).message).toContain('are at least 31 over');
});
