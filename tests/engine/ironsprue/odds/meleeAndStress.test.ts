import { expect, test } from 'vitest';
import { diceSum } from '../../../../src/engine/core/dice';
import { settleStress, stressOdds } from '../../../../src/engine/ironsprue/mech/heat';
import { hull, isWhole, reactorCap } from '../../../../src/engine/ironsprue/mech/stats';
import { beginExchange } from '../../../../src/engine/ironsprue/melee/exchange';
import { rollGrapple } from '../../../../src/engine/ironsprue/melee/grapple';
import { bladesOf, rollPool } from '../../../../src/engine/ironsprue/melee/pool';
import { isAlive } from '../../../../src/engine/ironsprue/model/lookup';
import { attackDieChance, grappleChance, strikeOdds } from '../../../../src/engine/ironsprue/odds/melee';
import type { Location } from '../../../../src/engine/ironsprue/pack/build';
import { type Play, playOn, type Scene } from '../../../../src/engine/ironsprue/scene';
import { land } from '../../../../src/engine/ironsprue/shot/blow';
import { type MechSetup, skirmish } from '../../../support/skirmish';
import { everyWay } from '../../../support/everyWay';

/** The mean of a measure over every way that a rule's dice can fall. */
function meanOf(scene: Scene, rule: (play: Play) => void, measure: (play: Play) => number | boolean) {
  let mean = 0;
  const ways = everyWay((dice) => {
    const play = playOn(scene, dice);
    rule(play);
    return play;
  });
  for (const [play, chance] of ways) mean += chance * Number(measure(play));
  return expect.closeTo(mean, 10);
}

const saw = (fact: object) => (play: Play) =>
  play.events.some((event: any) => Object.entries(fact).every(([key, value]) => event[key] === value));

test.each<[string, Location, MechSetup]>([
  ['a whole arm', 'rightArm', {}],
  ['an arm whose excess can kill', 'leftArm', { left: { leftArm: 3, core: 4 } }],
  ['a part that already has its critical effect', 'legs', { criticals: ['legs'] }],
  ['a weak Core', 'core', { left: { core: 6 } }],
])('F11: the odds of a strike at %s are those of the blow', (_, part, setup) => {
  const { game, B } = skirmish('R B', { B: setup });
  const blow = { part, armor: 4, pen: 2, damage: diceSum('2d6') };
  const foe = (play: Play) => play.state.mechs[B.id];
  const strike = (play: Play) => land(play, foe(play), blow, { kind: 'strike', by: 0 });
  expect(strikeOdds(game, B.now, blow)).toEqual({
    breaks: meanOf(game, strike, (play) => !isWhole(foe(play), part)),
    kills: meanOf(game, strike, (play) => !isAlive(foe(play))),
    critical: meanOf(game, strike, saw({ type: 'penetrationRolled', result: 'critical' })),
    meanDamage: meanOf(game, strike, (play) => hull(B.now) - hull(foe(play))),
  });
});

test("F11: an attack die's chance is that of the pool, under its condition dice", () => {
  const { game, R, B } = skirmish('R B', { R: { rightHand: 'axe' }, B: { is: ['prone'] } });
  const roll = (play: Play) => {
    beginExchange(play, R.now, B.now);
    rollPool(play, R.now, B.now, { rightHand: 0, leftHand: 0 });
  };
  const succeeded = ({ events }: Play) => events.some((event) => event.type === 'poolRolled' && event.dice[0].success);
  expect(attackDieChance(game, R.now, B.now, bladesOf(game, R.now)[0])).toEqual(meanOf(game, roll, succeeded));
});

test("F13: a Grapple's chance is that of the contest", () => {
  const { game, R, B } = skirmish('R B', { R: { pilot: { piloting: 3 } } });
  const contest = (play: Play) => {
    beginExchange(play, R.now, B.now);
    rollGrapple(play, R.now, B.now);
  };
  expect(grappleChance(game, R.now, B.now)).toEqual(meanOf(game, contest, saw({ type: 'grappleRolled', won: true })));
});

test.each([1, 2, 3, 4, 7])('G2: the odds of Stress at %i over the Cap are those of the roll', (excess) => {
  const { game, R } = skirmish('R . B');
  const overheat = (play: Play) => {
    play.state.mechs[R.id].heat = reactorCap(R.now) + excess;
    settleStress(play);
  };
  const chanceOf = (result: string) => meanOf(game, overheat, saw({ type: 'stressRolled', result }));
  expect(stressOdds(excess, game.pack.numbers)).toEqual({
    slowed: chanceOf('slowed'),
    exposed: chanceOf('exposed'),
    meltdown: chanceOf('meltdown'),
  });
});

test('G2: Heat at the Cap has no odds of Stress', () => {
  expect(stressOdds(0, skirmish('R . B').game.pack.numbers)).toBeNull();
});
