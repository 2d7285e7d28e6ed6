import { expect, test } from 'vitest';
import { NO_DICE } from '../../../../src/engine/core/dice';
import { landBlow } from '../../../../src/engine/tandem/attack/blows';
import { strikeArea } from '../../../../src/engine/tandem/attack/damage';
import { planAttack } from '../../../../src/engine/tandem/attack/plan';
import { makeAttack } from '../../../../src/engine/tandem/attack/resolve';
import { areaOdds, attackOdds, oddsOf, shownOdds } from '../../../../src/engine/tandem/odds/odds';
import { type Play, playOn } from '../../../../src/engine/tandem/scene';
import { armsOf } from '../../../../src/engine/tandem/unit/systems';
import { standardPack } from '../../../../src/games/tandem/files/standardPack';
import { everyWay } from '../../../support/everyWay';
import type { TandemGame } from '../../../support/tandemGame';
import { duel } from '../../../support/tandemStage';

/** What the real resolver does to `x`, on every fall of the dice. */
function enumerated(game: TandemGame, resolve: (play: Play) => void) {
  const odds = { misfire: 0, miss: 0, graze: 0, directHit: 0, kill: 0, meanDamage: 0, damage: [] as number[] };
  const ways = everyWay((dice) => {
    const play = playOn(game, dice);
    resolve(play);
    // The dice of a weapon's effect come after its damage, and change none of it.
    while (play.state.battle!.blows.length > 0) landBlow(Object.assign(play, { dice: { roll: () => 1 } }));
    return play;
  });
  for (const [{ events, state }, chance] of ways) {
    const target = state.units[game.id('x')]!;
    const damage = target.damage - game.unit('x').damage;
    for (const event of events) {
      if (event.type === 'misfireRolled' && event.failed) odds.misfire += chance;
      if (event.type === 'camouflageRolled' && event.missed) odds.miss += chance;
      if (event.type === 'attackRolled') odds[event.check.passed ? 'directHit' : 'graze'] += chance;
    }
    if (target.status === 'destroyed') odds.kill += chance;
    odds.meanDamage += damage * chance;
    odds.damage[damage] = (odds.damage[damage] ?? 0) + chance;
  }
  return odds;
}

function expectSame({ damage, ...figures }: any, real: any) {
  for (const [key, value] of Object.entries(figures)) expect(value, key).toBeCloseTo(real[key], 12);
  for (let amount = 0; amount < Math.max(damage.length, real.damage.length); amount++)
    expect(damage[amount] ?? 0).toBeCloseTo(real.damage[amount] ?? 0, 12);
}

const odd = (id: string, damage: string) => ({
  ...standardPack.weapons.find((each) => each.id === 'beam-sword')!,
  id,
  damage,
});
const weapons = [...standardPack.weapons, odd('several-dice', '3d4+1'), odd('negative', '2d4-3')];
const a = { additions: weapons.filter(({ supply }) => supply !== 'fist').map(({ id }) => id), precision: 13 };
const staged = (picture: string, chassis: string, level = 0) =>
  duel(picture, { a, x: { chassis } }, { level, pack: { weapons } }).turn('a', 'pilot');

test.each<[string, () => TandemGame]>([
  ['in the open', () => staged('a x', 'cheetah')],
  [
    'a wounded, prone Bear after a Charge',
    () => staged('a . . . . . x', 'bear').set('x', { damage: 6, prone: true }).move('e e e e e'),
  ],
  ['far off and in cover', () => staged('a . . . . . . l x', 'bear').set('x', { inCover: true, scannedBy: [0] })],
  [
    'a camouflaged Last Stand, with every template',
    () => staged('y a x', 'chameleon', 4).set('x', { camouflaged: true, damage: 5 }),
  ],
  [
    'a certain hit',
    () =>
      staged('a x', 'bear')
        .set('x', { prone: true })
        .set('a', { spec: { ...staged('a x', 'bear').unit('a').spec, prowess: 19 } }),
  ],
])('the odds of every weapon equal the resolver’s: %s', (_, stage) => {
  const game = stage();
  const arms = (['pilot', 'operator'] as const).flatMap((seat) =>
    armsOf(game, game.unit('a'), seat).map((arm) => ({ seat, arm })),
  );
  expect(arms).toHaveLength(weapons.length);
  for (const { seat, arm } of arms) {
    const real = enumerated(game, (play) => makeAttack(play, play.state.units[0]!, seat, arm, game.mech('x'), false));
    expectSame(attackOdds(game, planAttack(playOn(game, NO_DICE), game.unit('a'), seat, arm, game.mech('x'))), real);
  }
});

test.each(['1d6', '2d6', '3d6', '5d6', '2d4+3', '2d4-3'])('the odds of an area of %s equal the resolver’s', (dice) => {
  for (const chassis of ['bear', 'chameleon']) {
    const game = duel('a x', { x: { chassis } }).set('x', { damage: 4 });
    const real = enumerated(game, (play) => strikeArea(play, [1], dice, { cause: 'order', by: 0, item: null }));
    expectSame(areaOdds(dice, game.unit('x')), real);
  }
});

test('a stat of 12 with a bonus of 2 hits 70% of the time, for a mean of 4.45 with 1d6+2', () => {
  const numbers = {
    misfireDie: null,
    missDie: null,
    needed: 14,
    count: 1,
    sides: 6,
    charge: 0,
    plated: false,
    lastStand: false,
  };
  const odds = shownOdds(oddsOf({ ...numbers, bonuses: [{ cause: 'number', amount: 2 }] }, 8));
  expect([odds.directHit, odds.meanDamage, odds.kill]).toEqual([
    0.7,
    expect.closeTo(4.45, 12),
    expect.closeTo(0.7 / 6, 12),
  ]);
});

test('any damage kills a drone', () => {
  const game = duel('a x').set('x', { drone: 'repair-drone' });
  const kills = armsOf(game, game.unit('a'), 'pilot').map(
    (arm) => attackOdds(game, planAttack(game, game.unit('a'), 'pilot', arm, { kind: 'drone', unit: 1 })).kill,
  );
  expect(kills).toEqual([expect.closeTo(1, 12), 0.5]);
});
