import fc from 'fast-check';
import { blankBuild, fit, itemsFor } from '../../../../src/engine/ironsprue/build/fitting';
import type { DraftBuild } from '../../../../src/engine/ironsprue/pack/buildSchema';
import { NEEDED_SLOTS, SLOTS } from '../../../../src/engine/ironsprue/pack/build';
import type { Pack } from '../../../../src/engine/ironsprue/pack/pack';
import { build, PACK } from '../../../support/pack';

/** The test pack's kits, with the first one changed. */
export const kitsWith = (change: Partial<DraftBuild>): DraftBuild[] => [
  { ...build('W'), ...change },
  ...PACK.kits.slice(1),
];

/** Any complete build that clicks on the bench can make, legal or not. */
export const anyBuild = (pack: Pack): fc.Arbitrary<DraftBuild> =>
  fc.array(fc.noBias(fc.nat(9999)), { minLength: SLOTS.length, maxLength: SLOTS.length }).map((picks) =>
    SLOTS.reduce((draft, slot, at) => {
      const ids = itemsFor(pack, draft, slot).map(({ id }) => id);
      const choices = at < NEEDED_SLOTS.length ? ids : [...ids, null];
      return fit(pack, draft, slot, choices[picks[at] % choices.length]);
    }, blankBuild('Any')),
  );
