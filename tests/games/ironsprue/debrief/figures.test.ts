import { expect, test } from 'vitest';
import { sum } from '../../../../src/engine/core/sum';
import { hull } from '../../../../src/engine/ironsprue/mech/stats';
import { strikeBlow } from '../../../../src/engine/ironsprue/melee/strike';
import { frameOf } from '../../../../src/engine/ironsprue/model/lookup';
import { sceneAtStep } from '../../../../src/engine/ironsprue/movement/ahead';
import { promptOdds } from '../../../../src/engine/ironsprue/odds/attackOdds';
import { meanDamage } from '../../../../src/engine/ironsprue/odds/figures';
import { meanSuccesses, strikeOdds } from '../../../../src/engine/ironsprue/odds/melee';
import type { Scene } from '../../../../src/engine/ironsprue/scene';
import { planAttack, type RangedAttack } from '../../../../src/engine/ironsprue/shot/plan';
import { firedText } from '../../../../src/games/ironsprue/debrief/figures/abilities';
import { debriefOf } from '../../../../src/games/ironsprue/debrief/figures/debrief';
import { findingsOf } from '../../../../src/games/ironsprue/debrief/figures/findings';
import { clock } from '../../../../src/saves/words';
import { gamesFielded } from '../../../../src/games/ironsprue/debrief/figures/walk';
import { eventsOf } from '../../../../src/saves/match';
import type { RecordEntry } from '../../../../src/saves/save';
import { samplePack } from '../../../support/samplePack';
import { soakGame } from '../../../../src/games/ironsprue/trials/soakGame';
import { KILL, MISS, misses, wound } from '../../../support/dice';
import { type Game, match } from '../../../support/game';
import { skirmish } from '../../../support/skirmish';

const told = ({ pack, record }: Game, game = 0) => debriefOf({ pack, record, game });
const beside = (game: Game, kept: Partial<RecordEntry>) => Object.assign(game.record.at(-1) ?? {}, kept);
const odds = (mech: number, meanDamage: number, kill = 0) => ({ odds: [{ mech, meanDamage, kill, exact: true }] });
const expected = (scene: Scene, attack: RangedAttack) =>
  sum(promptOdds(scene, attack).mechs.map(({ damage }) => meanDamage(damage)));
const always = { kind: 'always' } as const;

test('a volley is told by what it dealt and broke, and by what the parts took and stopped', () => {
  const { game, R, B } = skirmish('R . . B', { R: { rightHand: 'autocannon' } });
  // A Glance of 7 does 3. Then 9 breaks the Arm's last 5, and 4 go on to the Core.
  R.fire('autocannon', B, { ...wound('rightArm', 7), penetration: 1 }, wound('rightArm', 9), MISS);
  const debrief = told(game);
  expect(debrief.weapons[0]).toMatchObject({ tries: 3, landed: 2, dealt: 12, broke: [{ mech: 3, part: 'rightArm' }] });
  expect(debrief.weapons[3]).toMatchObject({ name: 'rifle', tries: 0, lost: { part: 'rightArm', round: 1 } });
  expect(debrief.soak[3]?.parts).toMatchObject({
    rightArm: { hits: 2, taken: 8, stopped: 4, brokeIn: 1 },
    core: { hits: 0, taken: 4, stopped: 0, brokeIn: null },
  });
  expect(findingsOf(debrief).map(({ text }) => text)).toEqual([
    'Dealt 12 of its side’s 12 damage and broke 1 part.',
    'The Right Arm broke in round 1, and the rifle went with it.',
  ]);
});

test('an Arm that breaks under the killing blow is not blamed for a lost weapon', () => {
  const { game, R, B } = skirmish('R . . B', { B: { left: { core: 2 } } });
  R.fire('rifle', B, wound('rightArm', 20));
  expect(told(game).weapons).toMatchObject([{ dealt: 10, kills: [3] }, {}, {}, { lost: null }, {}, {}]);
});

test('a wall counts the hits that it took', () => {
  const { game, R, B } = skirmish('R . l B');
  R.fire('rifle', B, { condition: [1, 1], hit: 15, location: 'legs' });
  const { soak, weapons } = told(game);
  expect([soak[3]?.wallHits, soak[3]?.parts.legs.hits, weapons[0]?.landed]).toEqual([1, 0, 0]);
});

test('a shield counts the hits on its Guard, and luck uses the odds as the Guard left them', () => {
  const { game, R, B, C } = skirmish('R . . B C', { C: { is: ['prepared'], leftHand: 'shield' } });
  R.fire('rifle', B);
  beside(game, odds(3, 5));
  C.guard(B, { hit: 19, penetration: 4, damage: 5 });
  beside(game, odds(4, 3));
  const { soak, luck } = told(game);
  expect(soak[4]?.shield).toEqual({ hits: 1, taken: 2, stopped: 3, parries: 0 });
  expect(luck[0]).toMatchObject({ attacks: 1, damage: { shown: 3, rolled: 2 } });
});

test('luck takes the odds that were kept, and works out those that were not', () => {
  const { game, R, B } = skirmish('R . . B');
  const missing = expected(game, planAttack(game, R.now, 'fire', [{ ...R.gun('rifle'), target: B.id }]));
  R.fire('rifle', B, wound('legs', 3));
  R.nextTurn();
  R.fire('rifle', B, KILL);
  beside(game, odds(3, 6.5, 0.25));
  expect(told(game).luck).toMatchObject([
    { attacks: 2, leftOut: 0, damage: { shown: missing + 6.5, rolled: 23 }, kills: { rolled: 1 } },
    { attacks: 0, leftOut: 0 },
  ]);
});

test('luck works out the odds that the table gives: for a Guard, a Barrage, Backup Fire and Overwatch', () => {
  const { game, R, B, C, D } = skirmish('R . . B C / . . . . D', {
    R: { leftHand: 'pistol' },
    B: { pilot: { bond: 'D' } },
    C: { is: ['prepared'], leftHand: 'shield' },
    D: { is: ['prepared'], pilot: { bond: 'B' }, leftHand: 'cannon' },
  });
  const orders = ['rifle', 'pistol'].map((weapon) => ({ ...R.gun(weapon), target: B.id }));
  const barrage = expected(
    game,
    planAttack(game, R.now, 'barrage', orders, [{ kind: 'guard', target: B.id, by: C.id }]),
  );
  R.barrage(['rifle', B], ['pistol', B]);
  C.guard(B, misses(2));
  const backup = expected(game, planAttack(game, D.now, 'backupFire', [{ ...D.gun('cannon'), target: R.id }]));
  D.backupFire('cannon', { condition: 1 }, MISS);
  expect(told(game).luck).toMatchObject([{ damage: { shown: barrage } }, { damage: { shown: backup } }]);

  const watched = skirmish('R . . B', { B: { rightHand: 'laser', watch: {} } });
  watched.R.move('e');
  const there = sceneAtStep(watched.game, 1);
  const order = { ...watched.B.gun('laser:overdrive'), target: R.id };
  const overwatch = expected(there, planAttack(there, watched.B.now, 'overwatch', [order]));
  watched.B.give({ type: 'takeOverwatchShot', step: 1, ammo: 'overdrive' }, { condition: 1 }, MISS);
  expect(told(watched.game).luck[1]).toMatchObject({ attacks: 1, leftOut: 0, damage: { shown: overwatch } });
});

test('luck goes by the conditions on record, and leaves out a shot from a weapon that the mech lacks', () => {
  const { game, R, B } = skirmish('R . . B');
  const today = expected(game, planAttack(game, R.now, 'fire', [{ ...R.gun('rifle'), target: B.id }]));
  R.fire('rifle', B, wound('legs', 3));
  const rewritten = (from: string, to: string) => {
    const record = JSON.parse(JSON.stringify(game.record).replaceAll(from, to));
    return debriefOf({ pack: game.pack, record, game: 0 }).luck[0];
  };
  const covered = rewritten('"conditions":[],"dice":[]', '"conditions":[{"source":"foliage","dice":-1}],"dice":[3]');
  expect(covered.attacks).toBe(1);
  expect(covered.damage.shown).toBeLessThan(today);
  expect(rewritten('"weapon":"rightHand"', '"weapon":"back"')).toMatchObject({ leftOut: 1, damage: { rolled: 0 } });
});

test('luck counts melee dice against their mean, and a strike unless it is parried', () => {
  const { game, R, B } = skirmish('R B', { R: { rightHand: 'sword' }, B: { rightHand: 'axe', leftHand: 'shield' } });
  const scene = () => ({ pack: game.pack, state: game.state });
  const mean = meanSuccesses(scene(), R.now, B.now, null);
  R.melee(B, { hit: [15, 15, 1, 1], shield: [15, 1] });
  R.strike(0, 'head');
  B.parry([2]);
  const shown = strikeOdds(scene(), B.now, strikeBlow(scene(), frameOf(game.state, 'melee'), R.now, 1, 'legs'));
  const before = hull(B.now);
  R.strike(1, 'legs', { penetration: 6, damage: 3 });
  expect(hull(B.now)).toBeLessThan(before);
  expect(told(game).luck).toMatchObject([
    {
      strikes: 1,
      successes: { shown: mean, rolled: 2 },
      damage: { shown: shown.meanDamage, rolled: before - hull(B.now) },
    },
    { strikes: 0, successes: { rolled: 0 }, damage: { shown: 0, rolled: 0 } },
  ]);
});

test('an effect that only a Barrage’s second volley had is counted for that volley alone', () => {
  const ability = { when: { kind: 'hot', heat: 1 }, effect: { kind: 'pen', amount: 1 } } as const;
  const { game, R, B } = skirmish('R . B', { R: { leftHand: 'pistol', ability } });
  R.barrage(['rifle', B], ['pistol', B], wound('legs', 1), wound('legs', 1));
  expect(firedText(told(game).abilities[0]!)).toBe('1 hit');
});

test('Pen and Armor effects, which no event names, are counted by the hit and credited to their lender', () => {
  const { game, R, B } = skirmish('R . . B C', {
    R: { rightHand: 'autocannon', ability: { when: always, effect: { kind: 'pen', amount: 1 } } },
    B: { ability: { when: always, effect: { kind: 'defenceDice', amount: 1 } } },
    C: { support: { when: always, effect: { kind: 'armor', amount: 1 }, radius: 1 } },
    D: { ability: { when: always, effect: { kind: 'unwatched' } } },
  });
  R.fire('autocannon', B, { condition: 1 }, wound('legs', 1), wound('legs', 1), MISS);
  expect(told(game).abilities.map(firedText)).toEqual([
    '2 hits',
    'never fired',
    'never fired',
    '1 enemy attack',
    'never fired',
    '2 hits taken',
    'leaves nothing to count',
  ]);
});

test('melee dice are counted once for an exchange', () => {
  const { game, R, B } = skirmish('R B', {
    R: { ability: { when: always, effect: { kind: 'meleeDice', amount: 1 } } },
  });
  R.melee(B, misses(5));
  expect(told(game).abilities[0]?.fired).toBe(1);
});

test('a blade that rolled and never struck was still used, and a shield die counts its parry', () => {
  const { game, R, B } = skirmish('R B', { R: { rightHand: 'sword' }, B: { rightHand: 'axe', leftHand: 'shield' } });
  R.melee(B, { hit: [15, 1, 1, 1], shield: [15, 1] });
  R.strike(0, 'head');
  B.parry([2]);
  const { weapons, soak } = told(game);
  expect([weapons[0], weapons[3]]).toMatchObject([
    { tries: 1, landed: 0 },
    { used: true, tries: 0 },
  ]);
  expect(soak[3]?.shield.parries).toBe(1);
});

test('the weapon that made a kill leads one that only dealt more', () => {
  const { game, R, S, B, C } = skirmish('R . . B / S . . C', { C: { left: { core: 2 } } });
  R.fire('rifle', B, wound('core', 15));
  S.nextTurn();
  S.fire('rifle', C, KILL);
  expect(findingsOf(told(game))[0]).toMatchObject({
    mech: 1,
    text: 'Dealt 2 of its side’s 17 damage and destroyed C.',
  });
});

test('the turning points are the three largest swings, in order of play', () => {
  const { game, R, B } = skirmish('R . . B');
  for (const script of [wound('legs', 6), wound('head', 1), wound('back', 3)]) {
    R.fire('rifle', B, script);
    R.nextTurn();
  }
  R.fire('rifle', B, KILL);
  const { turningPoints, standings } = told(game);
  // A team has 171 Hull, worth 9 points. The kill scores 3 and takes the 47 that B had left.
  expect(turningPoints.map(({ round, side, swing }) => [round, side, swing])).toEqual([
    [1, 0, expect.closeTo((6 * 9) / 171)],
    [3, 0, expect.closeTo((3 * 9) / 171)],
    [4, 0, expect.closeTo(3 + (47 * 9) / 171)],
  ]);
  expect(turningPoints[2]?.text).toBe('R activates. B is destroyed (rifle).');
  expect(eventsOf(game.record)[(turningPoints[2]?.at ?? 0) - 1]).toMatchObject({ type: 'activationBegan', mech: 0 });
  expect(standings.map(({ hull }) => hull[1])).toEqual([171, 165, 164, 161, 114]);
  expect(standings.at(-1)?.score).toEqual([3, 0]);
});

test('a game won on zones leads with the mech that held them', () => {
  const { game } = skirmish('Rz . . . . B');
  game.finishGame();
  expect(findingsOf(told(game))).toMatchObject([{ title: 'Held the ground', mech: 0, place: 'legs' }]);
  expect(told(game).zoneRounds.get(0)).toBe(7);
});

test('time goes to the activation in which it was spent', () => {
  const { game, R } = skirmish('R . . B');
  expect(told(game).times.ms).toBeNull();
  beside(game, { thinkingMs: 1000 });
  R.do('brace');
  beside(game, { thinkingMs: 60_000 });
  R.do('endActivation');
  beside(game, { thinkingMs: 5000 });
  expect(told(game).times).toMatchObject({
    ms: 66_000,
    activations: [
      { mech: 0, ms: 65_000 },
      { mech: 1, ms: null },
    ],
  });
  expect([clock(65_000), clock(59_600)]).toEqual(['1:05', '1:00']);
});

test('there is no game to tell before the teams are revealed', () => {
  const game = match();
  expect(gamesFielded(game.record)).toEqual([]);
  game.pickTeams();
  expect([gamesFielded(game.record), findingsOf(told(game))]).toEqual([[0], []]);
});

test('each game of a random match ends on its recorded result, and deals no more than was taken', () => {
  let laterGames = 0;
  for (let seed = 0; seed < 5; seed++) {
    const { save, state } = soakGame(samplePack, `debrief ${seed}`);
    for (const game of gamesFielded(save.record)) {
      const debrief = debriefOf({ ...save, game });
      const dealt = debrief.weapons.reduce((total, weapon) => total + weapon.dealt, 0);
      const taken = debrief.soak
        .flatMap(({ parts }) => Object.values(parts))
        .reduce((total, part) => total + part.taken, 0);
      expect(debrief.result).toEqual(state.results[game]);
      expect(debrief.standings.at(-1)?.score).toEqual(debrief.result?.score);
      expect(dealt).toBeLessThanOrEqual(taken);
      expect(debrief.luck.map(({ leftOut }) => leftOut)).toEqual([0, 0]);
      expect(JSON.stringify([findingsOf(debrief), debrief.turningPoints])).not.toMatch(/undefined|NaN|null/);
      laterGames += Number(game > 0);
    }
  }
  expect(laterGames).toBeGreaterThan(0);
});
