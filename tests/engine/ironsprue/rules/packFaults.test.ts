import { expect, test } from 'vitest';
import { packAdvice } from '../../../../src/engine/ironsprue/build/packAdvice';
import { packFaults } from '../../../../src/engine/ironsprue/build/packFaults';
import { diceSum } from '../../../../src/engine/core/dice';
import { totalChances } from '../../../../src/engine/core/chances';
import { present } from '../../../../src/engine/core/inconsistency';
import { type Pack, packSchema } from '../../../../src/engine/ironsprue/pack/pack';
import { playableMaps, usualPool } from '../../../../src/engine/ironsprue/pack/playableMaps';
import { PACK } from '../../../support/pack';

function changed(change: (pack: Pack) => unknown): Pack {
  const pack = structuredClone(PACK);
  change(pack);
  return pack;
}

const set = (list: { id: string }[], id: string, values: object) =>
  Object.assign(
    present(
      list.find((item) => item.id === id),
      id,
    ),
    values,
  );

const advice = (pack: Pack) => packAdvice(pack).map(({ message }) => message);

test('B6: a sound pack has no faults, and needs no advice', () => {
  expect([...packFaults(PACK), ...advice(PACK)]).toEqual([]);
});

test.each<[string, (pack: Pack) => unknown, string]>([
  [
    'B2: an ID used twice',
    (pack) => set(pack.heads, 'copy', { id: 'scope' }),
    'The ID "scope" is used twice in heads.',
  ],
  [
    'B6: an illegal kit',
    (pack) => Object.assign(pack.kits[0] ?? {}, { head: 'hat' }),
    'B2: W needs head "hat", which the rules pack lacks.',
  ],
])('%s is a fault', (_, change, sentence) => {
  expect(packFaults(changed(change))).toEqual([sentence]);
});

test.each<[string, (pack: Pack) => unknown, string]>([
  [
    'B7: an unknown runner',
    (pack) => set(pack.legs, 'jump', { runner: 'nobody' }),
    'jump names an unknown runner, "nobody".',
  ],
  [
    'C6: a hand weapon on a Back',
    (pack) => set(pack.backs, 'cradle', { weapon: 'rifle' }),
    'C6: cradle carries "rifle", which is not a ranged weapon of 0 Hands.',
  ],
  [
    'C3: a load for an Energy weapon',
    (pack) => set(pack.loads, 'rifle-ap', { weapon: 'laser' }),
    'C3: the load "rifle-ap" is for "laser", which is not a Ballistic weapon.',
  ],
  [
    'C3: a weapon of both kinds',
    (pack) => set(pack.equipment, 'laser', { tags: ['energy', 'ballistic'] }),
    'C3: laser is both Ballistic and Energy.',
  ],
  [
    'F12: a Ballistic Overdrive',
    (pack) => set(pack.equipment, 'rifle', { overdrive: { extraHeat: 1 } }),
    'F12: rifle has an Overdrive but is not an Energy weapon.',
  ],
  [
    'F12: an Energy weapon with no Overdrive',
    (pack) => set(pack.equipment, 'laser', { overdrive: undefined }),
    'F12: laser is an Energy weapon with no Overdrive.',
  ],
  ...['X', 'W', 'nobody'].map((bond): [string, (pack: Pack) => unknown, string] => [
    `D4: a Bond from W to ${bond} alone`,
    (pack) => set(pack.pilots, 'W', { bond }),
    `D4: W's Bond names "${bond}", who is not another pilot with a Bond in return.`,
  ]),
  [
    'B5: a Team Cap that three heavies just meet',
    (pack) => (pack.numbers.game.teamCap = 225),
    'B5: three heavy mechs fit the Team Cap of 225. The lightest weighs 75, with Chassis heavy (60), Head plain (2), two of Arm plain (3), Legs plain (5) and Back plain (2).',
  ],
])('%s is advised against, and bars nothing', (_, change, sentence) => {
  expect(advice(changed(change))).toEqual([sentence]);
  expect(packFaults(changed(change))).toEqual([]);
});

test('B5, D4: a Team Cap 1 short of three heavies, and a Bond both ways, are sound', () => {
  const pack = changed(({ numbers, pilots }) => {
    numbers.game.teamCap = 224;
    set(pilots, 'W', { bond: 'X' });
    set(pilots, 'X', { bond: 'W' });
  });
  expect([...packFaults(pack), ...advice(pack)]).toEqual([]);
});

test('B6: a trio of the kits is named, and bars nothing, if it does not fit the Team Cap', () => {
  const pack = changed(({ kits }) => kits.slice(1).map((kit) => (kit.chassis = 'heavy')));
  expect(packFaults(pack)).toEqual([]);
  expect(advice(pack)).toEqual([
    'B6: the kits X (79), Y (79), Z (79) cannot be fielded together. The team weighs 237, which is 37 over the Team Cap of 200.',
  ]);
});

test('H1: a map that is not the same after a half turn bars only itself', () => {
  const pack = changed(({ maps }) => set(maps, 'moor', { zones: [[5, 5]] }));
  expect(packFaults(pack)).toEqual([]);
  expect(advice(pack)[0]).toMatch(/^The map moor cannot be played. .*half turn/);
  expect(usualPool(playableMaps(pack), 3)).not.toContain('moor');
  expect(packFaults({ ...pack, maps: pack.maps.filter(({ id }) => id === 'moor') })).toEqual([
    expect.stringMatching(/^The map moor cannot be played. .*A game needs one map that can/),
  ]);
});

test('H1, K: a zone on a cliff bars its map only under Hazardous height', () => {
  const height = PACK.maps[0].height.map((row, at) => (at < 4 || at > 15 ? '0' : '3').repeat(row.length));
  const pack = changed(({ maps }) =>
    set(maps, 'moor', {
      height,
      zones: [
        [8, 8],
        [23, 11],
      ],
    }),
  );
  const offered = (height: Pack['options']['height']) =>
    playableMaps({ ...pack, options: { ...pack.options, height } }).map(({ id }) => id);
  expect(offered('costOnly')).toContain('moor');
  expect(offered('hazardous')).not.toContain('moor');
  expect(advice(pack)).toEqual([expect.stringMatching(/moor .*Zone A .* without Jump legs when height is Hazardous/)]);
});

test.each(['d6', '0d6', '13d6', '1d1', '1d21', '1d6+100'])('F6: "%s" is not a weapon’s Damage', (damage) => {
  expect(packSchema.safeParse(changed((pack) => set(pack.equipment, 'rifle', { damage }))).success).toBe(false);
  expect(() => diceSum(damage)).toThrow(damage);
});

test('F6: Damage with a minus never falls below 0', () => {
  expect(totalChances(diceSum('1d4-2'))).toEqual([0.5, 0.25, 0.25]);
});
