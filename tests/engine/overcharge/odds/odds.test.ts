import { expect, test } from 'vitest';
import { planFight } from '../../../../src/engine/overcharge/actions/fight';
import { defenceOf } from '../../../../src/engine/overcharge/attack/damage';
import { meltDown, meltdownOf } from '../../../../src/engine/overcharge/attack/meltdown';
import { makeAttack } from '../../../../src/engine/overcharge/attack/resolve';
import { hitOdds } from '../../../../src/engine/overcharge/odds/bare';
import { attackOdds, meltdownOdds, shownOdds, type TargetOdds } from '../../../../src/engine/overcharge/odds/odds';
import { type Play, playOn } from '../../../../src/engine/overcharge/scene';
import { standardPack } from '../../../../src/games/overcharge/files/standardPack';
import { everyWay } from '../../../support/everyWay';
import type { OverchargeGame } from '../../../support/overchargeGame';
import { duel } from '../../../support/overchargeStage';

/** Compares odds with what the real resolver does on every fall of all its dice, read from the states that it leaves. */
function expectExact(game: OverchargeGame, odds: TargetOdds[], resolve: (play: Play) => void) {
  const real = odds.map(() => ({ dodged: 0, trauma: 0, kill: 0, meanDamage: 0, moved: 0, fell: 0 }));
  const ways = everyWay((dice) => {
    const play = playOn(game, dice);
    resolve(play);
    return play;
  });
  for (const [{ state, events }, chance] of ways) {
    odds.forEach(({ unit: id }, index) => {
      const [before, after, sums] = [game.state.units[id]!, state.units[id]!, real[index]!];
      const own = events.filter((event: any) => event.unit === id) as any[];
      if (own.some(({ type }) => type === 'dodged')) sums.dodged += chance;
      if (own.some(({ type }) => type === 'fell')) sums.fell += chance;
      if (after.gear.some(({ destroyed }, slot) => destroyed !== before.gear[slot]!.destroyed)) sums.trauma += chance;
      if (after.status !== 'present' || (after.downed && !before.downed)) sums.kill += chance;
      if (after.hex !== before.hex) sums.moved += chance;
      sums.meanDamage +=
        chance *
        (own.find(({ type, cause }) => type === 'damaged' && ['attack', 'meltdown'].includes(cause))?.amount ?? 0);
    });
  }
  const close = (figures: object) =>
    Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, expect.closeTo(value, 12)]));
  const told = odds.map(({ dodged, trauma, kill, meanDamage, knocks, fall }) => ({
    ...{ dodged, trauma, kill, meanDamage, fell: fall.chance },
    moved: knocks.reduce((all, { chance }) => all + chance, 0),
  }));
  expect(told).toEqual(real.map(close));
  for (const { damage } of odds) expect(damage.reduce((all, chance) => all + chance)).toBeCloseTo(1, 12);
}

function oddsOfFight(game: OverchargeGame, weapon: string, at: any) {
  const plan = planFight(game, game.unit('a'), game.fightWith(weapon, at));
  const odds = attackOdds(game, plan);
  expectExact(game, odds, (play) => makeAttack(play, play.state.units[0]!, plan));
  return { plan, odds };
}

const weapons = standardPack.weapons.filter(({ supply }) => supply !== 'pilot');

test.each(weapons)(
  'the odds of the $name equal the resolver’s, on a ledge over hazards and on a worn, Braced mech',
  ({ id, area }) => {
    const builds = { a: { weapons: [id] }, p: { hull: 1, processing: 2 }, q: { hull: 2, weapons: ['rivet-gun'] } };
    const game = duel('a p y z q .\n . . . . . .', builds, { height: '3 3', pack: { weapons: standardPack.weapons } });
    game.set('p', { damage: 10 }).set('q', { damage: 15, braced: 2 }).turn('a');
    const { plan, odds } = oddsOfFight(game, id, area === 'single' ? 'p' : [1, 'e']);
    const { dodged, meanDamage } = odds.find(({ unit }) => unit === game.id('p'))!;
    expect(hitOdds(plan, defenceOf(game.unit('p')), 5)).toMatchObject({
      dodged: expect.closeTo(dodged, 12),
      meanDamage: expect.closeTo(meanDamage, 12),
    });
  },
);

test('the odds of an area on a flier, a friend, a pilot and a mech whose way depends on a kill equal the resolver’s', () => {
  const builds = {
    a: { weapons: ['howitzer'] },
    b: { systems: ['lift-jets'] },
    s: { systems: ['sealed-hull', 'ground-spikes'] },
  };
  const game = duel('a . . . b . p q y\n . . . . . s . . .', builds)
    .turn('q')
    .do({ type: 'dismount', hex: 38 })
    .turn('a');
  const { odds } = oddsOfFight(game.set('b', { altitude: 2 }).set('q', { damage: 14 }), 'howitzer', [5]);
  expect(odds).toHaveLength(5);
  expect(shownOdds(odds).map(({ unit }) => unit)).toEqual(odds.map(({ unit }) => unit));
});

test('a preview tells where knockback ends and what the fall would do', () => {
  const game = duel(
    'a p . x .',
    { a: { weapons: ['pile-driver'] }, p: { processing: 3 } },
    { height: '4 4 4 0 0' },
  ).turn('a');
  const [odds] = oddsOfFight(game, 'pile-driver', 'p').odds;
  const likely = expect.closeTo(5 / 6, 12);
  expect(odds).toMatchObject({
    knocks: [{ route: [2, 3], chance: likely }],
    fall: { chance: likely, hexes: 4, damage: 3 },
    hazard: likely,
  });
});

test('the odds of a meltdown equal the resolver’s', () => {
  const game = duel('b a p q', { p: { weapons: [] } })
    .set('b', { damage: 17 })
    .turn('a');
  const meltdown = meltdownOf(game, game.unit('a'));
  expectExact(game, meltdownOdds(game, meltdown), (play) => meltDown(play, meltdown));
});

test('2d6+1 kinetic against Hull 2 and Processing 3 is dodged once in 36, and causes trauma on 7 or more', () => {
  const strike = { dice: { count: 2, sides: 6, bonus: 1 }, type: 'kinetic', piercing: false, smart: false } as const;
  const { dodged, trauma, meanDamage } = hitOdds(strike, { hull: 2, processing: 3, brace: 0, shield: 0 }, 5);
  expect([dodged, trauma, meanDamage]).toEqual([1 / 36, 26 / 36, 6 - 1 / 36].map((value) => expect.closeTo(value, 12)));
});
