import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lookUp } from '../../../../src/engine/ironsprue/build/assemble';
import { itemsFor } from '../../../../src/engine/ironsprue/build/fitting';
import { type Fault, rosterFaults } from '../../../../src/engine/ironsprue/build/legality';
import { bestFirst, faultsWith, mendsOf, type Swap, swapped } from '../../../../src/engine/ironsprue/build/mends';
import type { DraftBuild } from '../../../../src/engine/ironsprue/pack/buildSchema';
import { SLOTS } from '../../../../src/engine/ironsprue/pack/build';
import { samplePack as pack } from '../../../support/samplePack';
import { PACK } from '../../../support/pack';
import { anyBuild, kitsWith } from './builds';

const named = ({ place, slot, item }: Swap) => `${place} ${slot} ${item?.id ?? 'none'}`;

function mendsFor(roster: DraftBuild[], code: string, rules = PACK) {
  const fault = rosterFaults(rules, roster).find((each) => each.code === code);
  return mendsOf(rules, roster, fault).map(named);
}

const keyOf = ({ code, subject, places }: Fault) =>
  ['pilotTwice', 'noLegalTrio'].includes(code) ? `${code} ${subject}` : `${code} ${subject} ${places[0]}`;

test('the mends of a fault are all the swaps on any mech that end it and bring no other, least change first', () => {
  const met = new Set<string>();
  fc.assert(
    fc.property(fc.array(anyBuild(pack), { minLength: 4, maxLength: 4 }), (roster) => {
      const faults = rosterFaults(pack, roster);
      const outcomes = roster.flatMap((draft, place) =>
        SLOTS.flatMap((slot) =>
          [null, ...itemsFor(pack, draft, slot)].map((item) => {
            const swap = { place, slot, item };
            return { swap, left: rosterFaults(pack, swapped(pack, roster, swap)).map(keyOf) };
          }),
        ),
      );
      for (const fault of faults) {
        const others = faults.filter((other) => other !== fault).map(keyOf);
        const wanted = outcomes.filter(({ left }) => left.every((key) => others.includes(key)));
        const mends = mendsOf(pack, roster, fault);
        expect(mends.map(named).sort()).toEqual(wanted.map(({ swap }) => named(swap)).sort());
        const weight = (mechs, { place }) => lookUp(pack, mechs[place]).weight;
        const changes = mends.map((swap) => Math.abs(weight(swapped(pack, roster, swap), swap) - weight(roster, swap)));
        expect(changes).toEqual(changes.toSorted((a, b) => a - b));
        if (mends.length > 0) met.add(fault.code);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
  expect([...met].sort()).toEqual(['noLegalTrio', 'overCapacity', 'overweight', 'pilotTwice']);
});

test('B4: a load too many is mended by a stronger Arm, by dropping it, or by a weapon that the Arm can hold', () => {
  const mends = mendsFor(kitsWith({ rightArm: 'weak', loads: { rightHand: 'rifle-ap' } }), 'overCapacity');
  expect(mends.slice(0, 2)).toEqual(['0 rightArm plain', '0 rightArm deft']);
  expect(mends).toEqual(expect.arrayContaining(['0 rightHandLoad none', '0 rightHand pistol', '0 rightHand none']));
  expect(mends).not.toContain('0 rightHand cannon');
  expect(mends).not.toContain('0 rightArm none');
});

test('a part that the pack lacks is mended by another part, and never by leaving a needed slot empty', () => {
  const heads = ['0 head plain', '0 head scope', '0 head copy'];
  expect(mendsFor(kitsWith({ head: 'gone' }), 'missingItem')).toEqual(heads);
  expect(mendsFor(kitsWith({ head: 'gone', legs: 'lost' }), 'missingItem')).toEqual(heads);
});

test('a weapon that the pack lacks may be put down, though the mech is unfinished', () => {
  expect(mendsFor(kitsWith({ rightHand: 'gone', head: null }), 'missingItem')).toContain('0 rightHand none');
});

test('a part in the list is marked for the faults that it would cause, and not for those of other slots', () => {
  const roster = kitsWith({ rightArm: 'weak', rightHand: 'cannon', head: null });
  const marks = (slot, id) =>
    faultsWith(PACK, roster, {
      place: 0,
      slot,
      item: itemsFor(PACK, roster[0], slot).find((item) => item.id === id),
    }).map(({ code }) => code);
  expect(marks('rightHand', 'cannon')).toEqual(['overCapacity']);
  expect(marks('rightHand', 'rifle')).toEqual([]);
  expect(marks('head', 'scope')).toEqual([]);
  expect(marks('pilot', 'X')).toEqual(['pilotTwice']);
});

test('a mend that settles every fault is offered before one that leaves another', () => {
  const roster = pack.kits.with(0, { ...pack.kits[0], rightHand: 'cannon' });
  const faults = rosterFaults(pack, roster).filter(({ places }) => places.length === 1);
  expect(faults.map(({ code }) => code)).toEqual(['overCapacity', 'overweight']);
  const offered = bestFirst(pack, roster, mendsOf(pack, roster, faults[0]));
  const legal = offered.map(({ swap }) => rosterFaults(pack, swapped(pack, roster, swap)).length === 0);
  expect(offered.map(({ settles }) => settles)).toEqual(legal);
  expect(legal).toEqual(legal.toSorted().reverse());
  expect([legal[0], legal.at(-1)]).toEqual([true, false]);
});
