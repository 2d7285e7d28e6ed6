import { describe, expect, test } from 'vitest';
import { ordersOf } from '../../../../../src/engine/ironsprue/flow/actions';
import { patientOdds } from '../../../../../src/engine/ironsprue/odds/attackOdds';
import { meanDamage } from '../../../../../src/engine/ironsprue/odds/figures';
import type { Build } from '../../../../../src/engine/ironsprue/pack/buildSchema';
import type { Location } from '../../../../../src/engine/ironsprue/pack/build';
import type { Pack } from '../../../../../src/engine/ironsprue/pack/pack';
import { planAttack } from '../../../../../src/engine/ironsprue/shot/plan';
import { samplePack } from '../../../../support/samplePack';
import { heatRun } from '../../../../../src/games/ironsprue/bench/range/trials/heatRun';
import { estimate, sampleKills } from '../../../../../src/games/ironsprue/bench/range/trials/kills';
import { FARTHEST, farthestIn, type Trial } from '../../../../../src/games/ironsprue/bench/range/trials/lane';
import { damageByDistance, outcomeOf } from '../../../../../src/games/ironsprue/bench/range/trials/outcome';
import { sheetOf, shownOf } from '../../../../../src/games/ironsprue/bench/range/attackSheet';
import { build, PACK } from '../../../../support/pack';
import { skirmish } from '../../../../support/skirmish';

type Change = Partial<Trial> & { mine?: Partial<Build>; pack?: Pack; part?: Location };

function range({ mine, pack = PACK, part = 'core', ...change }: Change = {}) {
  const trial: Trial = {
    build: build('W', mine),
    target: build('X'),
    distance: 4,
    cover: 'none',
    height: 'level',
    locked: false,
    moved: false,
    ability: false,
    targetAbility: false,
    ...change,
  };
  const sheet = sheetOf(pack, trial, part);
  const row = (type: string, place = 0) => sheet.rows.filter(({ drill }) => drill.type === type)[place]!;
  const heat = (type: string, place = 0, venting = true) =>
    heatRun(row(type, place).scene, trial, row(type, place).drill, venting);
  const kills = (type: string, place = 0) => sampleKills(pack, row(type, place).kills!.trial, row(type, place).drill);
  return { trial, sheet, row, heat, kills };
}

function tuned(tune: (pack: Pack) => void): Pack {
  const pack = structuredClone(PACK);
  tune(pack);
  return pack;
}

const retooled = (id: string, stats: object) =>
  tuned((pack) =>
    Object.assign(
      pack.equipment.find((item) => item.id === id)!,
      stats,
    ),
  );

const sources = (change: Change) =>
  range(change)
    .row('fire')
    .conditions.map(({ source }) => source);

describe('the position', () => {
  test('gives exactly the conditions chosen, at every distance, cover and height', () => {
    const pack = retooled('rifle', { range: 30 });
    for (let distance = 2; distance <= FARTHEST; distance++) {
      for (const [cover, covered] of [
        ['none', []],
        ['foliage', ['foliage']],
        ['hard', ['hardCover']],
      ] as const) {
        for (const height of ['lower', 'level', 'higher'] as const) {
          const { refusal, conditions } = range({ pack, distance, cover, height, moved: true }).row('fire');
          expect(refusal).toBeNull();
          expect(conditions.map(({ source }) => source)).toEqual([
            ...(height === 'higher' ? ['highGround'] : []),
            ...covered,
          ]);
        }
      }
    }
  });

  test('has no hard cover against an adjacent attacker', () => {
    expect(sources({ distance: 1, cover: 'hard' })).toEqual(['adjacent']);
  });

  test('moving costs a Heavy weapon a die, and meets the trigger of an active Ability', () => {
    const pack = tuned(({ pilots }) => {
      pilots[0]!.ability = {
        name: 'Run',
        when: { kind: 'movedFar', hexes: 4 },
        effect: { kind: 'attackDice', amount: 1 },
      };
    });
    const mine = { rightHand: 'cannon' };
    expect(sources({ pack, mine, ability: true })).toEqual([]);
    expect(sources({ pack, mine, moved: true })).toEqual(['heavy']);
    expect(sources({ pack, mine, moved: true, ability: true })).toEqual(['ability', 'heavy']);
    expect(sources({ pack, mine: { ...mine, legs: 'treads' }, moved: true, ability: true })).toEqual(['heavy']);
  });

  test('says why an attack cannot be made', () => {
    expect(range({ distance: 10 }).row('fire').refusal?.message).toBe(
      "The enemy X is 10 hexes away, beyond the rifle's reach of 9.",
    );
    expect(range({ cover: 'hard', part: 'legs' }).row('aimedShot').refusal?.code).toBe('legsHidden');
    expect(range({ distance: 6 }).row('charge').refusal).toBeNull();
    expect(range({ distance: 7 }).row('charge').refusal?.code).toBe('noCharge');
    expect(shownOf(range().sheet, 'barrage', null).lack?.code).toBe('oneWeapon');
    expect(shownOf(range({ mine: { rightHand: null } }).sheet, 'fire', null).lack?.code).toBe('noWeapon');
  });

  test('tries an illegal build, and says what is wrong with it', () => {
    const { sheet, row } = range({ mine: { rightArm: 'weak', rightHand: 'cannon' } });
    expect(sheet.faults.map(({ code }) => code)).toEqual(['overCapacity']);
    expect(row('fire').refusal).toBeNull();
  });

  test('runs one hex past the longest reach in the pack, Overdrive included', () => {
    expect(farthestIn(PACK)).toBe(13);
  });
});

describe('one attack', () => {
  test('a rifle needs 10 on a d20, and a Lock adds 3.5 faces on average', () => {
    expect(range().row('fire').hits[0]).toBeCloseTo(11 / 20);
    expect(range({ locked: true }).row('fire').hits[0]).toBeCloseTo(14.5 / 20);
  });

  test('an Aimed Shot at the Core does what the dice say', () => {
    // 7.5 faces hit. Pen 1 against Armor 5 Glances on 1 to 3, and on 1 or 2 after a natural 20. A d20 halved averages 5.
    const mean = (6.5 / 20) * (0.5 * 5 + 0.5 * 10.5) + (1 / 20) * ((2 / 6) * 5 + (4 / 6) * 10.5);
    const { trial, row } = range({ part: 'core' });
    const { dealt, margin } = outcomeOf(PACK, trial, row('aimedShot').drill);
    expect(margin).toBeNull();
    expect(meanDamage(dealt.damage)).toBeCloseTo(mean, 9);
  });

  test.each([
    ['R . . . B', {}],
    ['R1 . . l B', { height: 'higher', cover: 'hard', locked: true }],
    ['R . . . Bf1', { height: 'lower', cover: 'foliage' }],
  ] as const)("the odds are the table's own for %s", (layout, position) => {
    const mine = { leftHand: 'laser', loads: { rightHand: 'rifle-ap' } };
    const { game, R } = skirmish(layout, { R: mine, B: { is: 'locked' in position ? ['locked'] : [] } });
    const table = { pack: game.pack, state: game.state };
    const { trial, sheet } = range({ mine, part: 'head', ...position });
    const drills = sheet.rows.flatMap(({ drill }) => ('weapon' in drill || 'volleys' in drill ? [drill] : []));
    expect(drills).toHaveLength(12);
    for (const drill of drills) {
      const orders = ordersOf(drill).map((order) => ({ ...order, target: 3 }));
      const [there] = patientOdds(table, planAttack(table, R.now, drill.type, orders)).mechs;
      expect({ ...outcomeOf(PACK, trial, drill).dealt, mech: 3 }).toEqual(there);
    }
  });

  test('damage against range is lower when adjacent, level to the reach, and then nothing', () => {
    const { trial, row } = range();
    const curve = damageByDistance(PACK, trial, row('fire').drill);
    const here = meanDamage(outcomeOf(PACK, trial, row('fire').drill).dealt.damage);
    expect(curve[0]).toBeLessThan(here);
    expect(curve.slice(1, 11)).toEqual([...new Array(8).fill(here), 0, 0]);
  });

  test('in an exchange between two Bashes, each takes what the dice say', () => {
    // Two dice each, at 11 in 20. Pen 0 against Armor 5 Glances on 1 to 4, or 1 to 3 after a 20. A d3 halved averages 2/3.
    const mean = 2 * ((10 / 20) * ((4 / 6) * (2 / 3) + (2 / 6) * 2) + (1 / 20) * (0.5 * (2 / 3) + 0.5 * 2));
    const { outcome } = range().row('melee');
    const { dealt, taken, margin } = outcomeOf(PACK, outcome!.trial, outcome!.drill);
    expect(margin).not.toBeNull();
    expect(Math.abs(meanDamage(dealt.damage) - mean)).toBeLessThan(0.08);
    expect(Math.abs(meanDamage(taken!.damage) - mean)).toBeLessThan(0.08);
  });
});

describe('Heat over a game', () => {
  const cannon = { mine: { rightHand: 'cannon' } };

  test('Fire and Vent gain 1 a round, until the Vent must come first and then is not enough', () => {
    const run = range(cannon).heat('fire');
    expect(run.map(({ end }) => end)).toEqual([1, 2, 3, 4, 5, 6, 0]);
    expect(run.map(({ attacked }) => attacked)).toEqual([true, true, true, true, true, true, false]);
    expect(run.some(({ stress }) => stress)).toBe(false);
  });

  test('a Full action leaves no Vent, so every third round Stabilizes', () => {
    expect(
      range(cannon)
        .heat('aimedShot')
        .map(({ end }) => end),
    ).toEqual([3, 6, 0, 3, 6, 0, 3]);
  });

  test('with no cooling it stops at the first Stress roll', () => {
    expect(
      range(cannon)
        .heat('fire', 0, false)
        .map(({ peak, stress }) => [peak, stress]),
    ).toEqual([
      [3, false],
      [6, false],
      [9, true],
    ]);
  });

  test('a Limited load gives way to Standard rounds', () => {
    const { heat } = range({ mine: { loads: { rightHand: 'rifle-he' } }, distance: 2 });
    expect(heat('fire', 1).map(({ peak }) => peak)).toEqual([2, 1, 1, 1, 1, 1, 1]);
  });
});

describe('activations to a kill', () => {
  const lethal = { damage: '1d2+98', pen: 9 };

  test('the margin is 1.96 standard errors', () => {
    expect(estimate([1, 3])).toEqual({ mean: 2, margin: 1.96 });
  });

  test('when any hit kills, it takes 20/11 shots, and a Lock is renewed in every round', () => {
    const pack = retooled('rifle', lethal);
    for (const [locked, faces] of [
      [false, 11],
      [true, 14.5],
    ] as const) {
      const { mean, margin } = range({ pack, locked }).kills('fire').activations!;
      expect(Math.abs(mean - 20 / faces)).toBeLessThan(1.5 * margin);
      expect(margin).toBeLessThan(0.15);
    }
  });

  test('rounds spent cooling count', () => {
    const { within } = range({ pack: retooled('rifle', { ...lethal, heat: 6 }) }).kills('aimedShot');
    expect(within[2]).toBe(within[1]);
    expect(within[3]).toBeGreaterThan(within[2]!);
  });

  test('an attack far past the Cap melts the attacker down, and that is no kill', () => {
    const { died, within } = range({ pack: retooled('rifle', { damage: '1d2', heat: 13 }) }).kills('fire');
    expect([died, within.at(-1)]).toEqual([1, 0]);
  });

  test('a harmless weapon never finishes', () => {
    expect(range({ pack: retooled('rifle', { damage: '1d2-2' }) }).kills('fire')).toMatchObject({
      activations: null,
      unfinished: 1,
    });
  });

  test('the same question gets the same answer', () => {
    expect(range().kills('charge')).toEqual(range().kills('charge'));
  });

  test('every drill of a standard kit runs to an end', () => {
    const [, mine, , target] = samplePack.kits;
    const { sheet } = range({
      pack: samplePack,
      build: mine,
      target,
      moved: true,
      ability: true,
      targetAbility: true,
      distance: 3,
    });
    for (const { kills } of sheet.rows.filter(({ refusal }) => !refusal)) {
      const { within, died, unfinished } = sampleKills(samplePack, kills!.trial, kills!.drill);
      expect(within.at(-1)! + died + unfinished).toBeCloseTo(1);
    }
  });
});
