import { describe, expect, test } from 'vitest';
import { assemble } from '../../../../../src/engine/ironsprue/build/assemble';
import { meanDamage } from '../../../../../src/engine/ironsprue/odds/figures';
import type { Build } from '../../../../../src/engine/ironsprue/pack/buildSchema';
import type { Kills } from '../../../../../src/games/ironsprue/bench/range/trials/kills';
import { outcomeOf } from '../../../../../src/games/ironsprue/bench/range/trials/outcome';
import { useRange } from '../../../../../src/games/ironsprue/bench/range/settings';
import { sheetOf } from '../../../../../src/games/ironsprue/bench/range/attackSheet';
import {
  areComparable,
  differenceText,
  headline,
  swapsOf,
} from '../../../../../src/games/ironsprue/bench/range/wording';
import { build, PACK } from '../../../../support/pack';

describe("an action's headline", () => {
  const kills = (mean: number, died: number): Kills => ({
    activations: { mean, margin: 0.1 },
    within: [],
    died,
    unfinished: 0,
  });

  test('gives the share of runs beside a mean that leaves many out', () => {
    expect(headline([kills(5.5, 0.49)])).toEqual({ figure: '≈5.5', share: 'in ≈51% of runs' });
  });

  test('prefers a sure kill to a faster gamble, and then the faster', () => {
    expect(headline([kills(4, 0.49), kills(8, 0), kills(7, 0.02)])).toEqual({ figure: '≈7.0', share: null });
    expect(headline([kills(4, 0.7), kills(6, 0.2)]).figure).toBe('≈6.0');
    expect(headline([kills(2, 0.9)]).figure).toBe('fails');
  });

  test('means over unlike shares are not compared', () => {
    expect(areComparable(kills(4, 0.49), kills(8, 0))).toBe(false);
  });
});

describe('the difference between two builds', () => {
  test('names each swap, and counts a Back and its weapon once', () => {
    const armed = assemble(PACK, build('W', { back: PACK.backs.find(({ weapon }) => weapon)!.id }));
    const head = PACK.heads.find(({ name }) => name !== armed.parts.head.name)!;
    const back = PACK.backs.find(({ weapon }) => !weapon)!;
    expect(differenceText(swapsOf(assemble(PACK, build('W', { head: head.id, back: back.id })), armed))).toBe(
      `Head: ${head.name} in place of ${armed.parts.head.name} · Back: ${back.name} in place of ${armed.parts.back.name}`,
    );
  });
});

describe('the range turned round', () => {
  const { position } = useRange.getState();
  const underFire = (mine: Build) => sheetOf(PACK, { ...position, build: mine, target: build('W') }, 'core', true);

  test("is the foe's own attack on the build", () => {
    const turned = underFire(build('X'));
    const straight = sheetOf(PACK, { ...position, build: build('W'), target: build('X') }, 'core');
    expect(turned.rows.map(({ outcome }) => outcome)).toEqual(straight.rows.map(({ outcome }) => outcome));
    expect(turned.subject.spec.name).toBe(build('X').name);
  });

  test('shows a change of defence', () => {
    const taken = (chassis: string): number => {
      const { trial, drill } = underFire(build('X', { chassis })).rows.find(({ outcome }) => outcome)!.outcome!;
      return meanDamage(outcomeOf(PACK, trial, drill).dealt.damage);
    };
    const byArmor = PACK.chassis.toSorted((a, b) => a.armor - b.armor);
    expect(taken(byArmor.at(-1)!.id)).not.toBeCloseTo(taken(byArmor[0]!.id));
  });
});
