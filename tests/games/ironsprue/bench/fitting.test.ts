import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fit, idIn, itemsFor } from '../../../../src/engine/ironsprue/build/fitting';
import { buildFaults } from '../../../../src/engine/ironsprue/build/legality';
import { SLOTS } from '../../../../src/engine/ironsprue/pack/build';
import { samplePack } from '../../../support/samplePack';
import { frozen } from '../../../support/frozen';
import { build, PACK } from '../../../support/pack';
import { anyBuild } from './builds';

const twoRifles = frozen(build('W', { leftHand: 'rifle', loads: { rightHand: 'rifle-ap', leftHand: 'rifle-he' } }));
const longRifle = frozen(build('W', { rightHand: 'longrifle', loads: { rightHand: 'longrifle-ap' } }));

test('B4: a two-handed item pushes out what both hands held, with their loads', () => {
  expect(fit(PACK, twoRifles, 'leftHand', 'maul')).toEqual(build('W', { rightHand: null, leftHand: 'maul' }));
  expect(fit(PACK, twoRifles, 'rightHand', 'maul')).toEqual(build('W', { rightHand: 'maul' }));
});

test('B4: anything put in the other hand pushes out a two-handed item, and emptying that hand does not', () => {
  expect(fit(PACK, longRifle, 'leftHand', 'sword')).toEqual(build('W', { rightHand: null, leftHand: 'sword' }));
  expect(fit(PACK, longRifle, 'leftHand', null)).toEqual(longRifle);
});

test('C3: a load goes when its weapon does, and stays through any other change', () => {
  expect(fit(PACK, twoRifles, 'rightHand', 'pistol').loads).toEqual({ leftHand: 'rifle-he' });
  expect(fit(PACK, twoRifles, 'leftHand', null).loads).toEqual({ rightHand: 'rifle-ap' });
  expect(fit(PACK, twoRifles, 'rightHand', 'rifle')).toEqual(twoRifles);
  expect(fit(PACK, twoRifles, 'rightArm', 'weak').loads).toEqual(twoRifles.loads);
  expect(fit(PACK, twoRifles, 'leftHandLoad', null).loads).toStrictEqual({ rightHand: 'rifle-ap' });
  const mortar = fit(PACK, build('W', { back: 'cradle' }), 'backLoad', 'mortar-he');
  expect(mortar.loads).toEqual({ back: 'mortar-he' });
  expect(fit(PACK, mortar, 'back', 'mast').loads).toEqual({});
});

test("C3: a slot is offered only its own weapon's loads, and no hand a Back weapon", () => {
  const offered = (draft, slot) => itemsFor(PACK, draft, slot).map(({ id }) => id);
  expect(offered(twoRifles, 'leftHandLoad')).toEqual(['rifle-ap', 'rifle-he']);
  expect(offered(build('W', { rightHand: 'laser' }), 'rightHandLoad')).toEqual([]);
  expect(offered(twoRifles, 'backLoad')).toEqual([]);
  expect(offered(twoRifles, 'rightHand')).not.toContain('mortar');
});

test('a part that the pack lacks stays as it is named until its own slot is changed', () => {
  const odd = frozen(build('W', { head: 'periscope', rightHand: 'railgun', loads: { rightHand: 'railgun-ap' } }));
  expect(fit(PACK, odd, 'legs', 'jump')).toEqual({ ...odd, legs: 'jump' });
  expect(fit(PACK, odd, 'leftHand', 'sword')).toEqual({ ...odd, leftHand: 'sword' });
  expect(fit(PACK, odd, 'rightHand', 'rifle')).toEqual(build('W', { head: 'periscope' }));
});

test('whatever is fitted is in its slot, and only Weight or Capacity can be wrong afterwards', () => {
  fc.assert(
    fc.property(anyBuild(samplePack), fc.constantFrom(...SLOTS), (draft, slot) => {
      for (const { id } of itemsFor(samplePack, draft, slot)) {
        const fitted = fit(samplePack, frozen(draft), slot, id);
        expect(idIn(fitted, slot)).toBe(id);
        expect(buildFaults(samplePack, fitted).filter(({ code }) => !code.startsWith('over'))).toEqual([]);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});
