import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/core/dice';
import { colOf, distance, hexAt } from '../../../../src/engine/core/hex';
import { goalHexes } from '../../../../src/engine/ironsprue/battle/areas';
import { battleOutcome } from '../../../../src/engine/ironsprue/battle/outcome';
import { battleOutcomeSchema, type Goal } from '../../../../src/engine/ironsprue/battle/setup';
import { ironsprueRules } from '../../../../src/engine/ironsprue/rules';
import { botAnswer, seatedBot } from '../../../../src/games/ironsprue/bots/bots';
import { ironsprue } from '../../../../src/games/ironsprue/files/game';
import { battle, type BattleLayout } from '../../../support/battle';
import { build } from '../../../support/pack';
import { randomBattle } from '../../../support/randomBattle';
import { samplePack } from '../../../support/samplePack';
import { activation } from './activation';

const gap = (hexes: number) => '. '.repeat(hexes);
const play = (layout: string, setup: BattleLayout) => activation(battle(layout, setup).game);
const targets = (layout: string, setup: BattleLayout) =>
  play(layout, setup).commands.flatMap((each) => ('target' in each && each.type !== 'lockOn' ? each.target : []));
const exitAt = (col: number): Goal => ({ kind: 'reach', exit: { from: [col, 2], to: [col, 19] }, mechs: 1 });
const SURVIVE: Goal = { kind: 'survive' };

describe('goals', () => {
  test('it shoots the mech that it must destroy, where for the score it shoots the more worn', () => {
    const worn = { B: { left: { core: 12 } } };
    const layout = 'B . . . R . . . C';
    expect([targets(layout, worn), targets(layout, { ...worn, goal: { kind: 'destroy', mech: 1 } })]).toEqual([
      [1],
      [2],
    ]);
  });

  test('the mech that must live runs from its hunters, and its escort keeps by it', () => {
    const goal: Goal = { kind: 'destroy', mech: 0 };
    const { game, R, B } = battle(`R ${gap(11)} B`, { goal, order: 'B' });
    expect(distance(activation(game).mech.hex, R.now.hex)).toBeGreaterThan(distance(B.now.hex, R.now.hex));
    const escorted = battle(`B ${gap(10)} C ${gap(12)} R`, { goal, order: 'C' });
    expect(colOf(activation(escorted.game).mech.hex)).toBeLessThan(colOf(escorted.C.now.hex));
  });

  test.each(['R', 'B'])('%s ends its last activation in the zone of the goal, though another is nearer', (order) => {
    const [mover, other] = order === 'R' ? 'RB' : 'BR';
    const { game } = battle(`z . ${mover} ${gap(8)} z ${gap(9)} ${other}`, {
      goal: { kind: 'hold', zone: 1 },
      round: 7,
      order,
    });
    expect(goalHexes(game)).toContain(activation(game).mech.hex);
  });

  test('it Boosts to leave by the exit, past an easy shot', () => {
    const { mech, types } = play(`B . R`, { goal: exitAt(17), B: { left: { core: 5 } } });
    expect([mech.status, types.includes('boost')]).toEqual(['exited', true]);
  });

  test('it gets between a runner and the exit', () => {
    const { mech } = play(`R ${gap(3)} B`, { goal: exitAt(30), order: 'B' });
    expect(colOf(mech.hex)).toBeGreaterThan(12);
  });

  test('it keeps away when it has only to survive, and hunts when it must not let that happen', () => {
    const layout = `${gap(4)} R ${gap(15)} B`;
    expect(colOf(play(layout, { goal: SURVIVE }).mech.hex)).toBeLessThan(10);
    expect(colOf(play(layout, { goal: SURVIVE, order: 'B' }).mech.hex)).toBeLessThan(20);
  });

  test('it drops into the zone that it must hold', () => {
    const { game } = battle('R z B', {
      goal: { kind: 'hold', zone: 0 },
      first: { orbitalDrop: true },
      deploying: true,
    });
    game.give({ type: 'place', mech: 1, hex: hexAt(30, 19) });
    const answer = botAnswer({ name: 'veteran' }, game, game.decision!, seededDice('drop'));
    expect(goalHexes(game)).toContain('hex' in answer && answer.hex);
  });
});

describe('reserves', () => {
  test('it spends core power on a second Fire at a mech that is nearly dead, and keeps it with nothing to shoot', () => {
    const R = { has: { uses: { corePower: 1 } } };
    const { types } = play('R . . B', { R, B: { left: { core: 2 } } });
    expect(types.slice(types.indexOf('corePower'))).toEqual(expect.arrayContaining(['corePower', 'fire']));
    expect(play(`R ${gap(23)} B`, { R }).types).not.toContain('corePower');
  });

  test('it bombards a huddle of enemies, but not one that its friends are in', () => {
    const first = { bombardments: 1 };
    expect(play(`R ${gap(20)} B C D`, { first }).types).toContain('bombard');
    expect(
      play(`R ${gap(20)} S B T`, { first, S: { left: { core: 4 } }, T: { left: { core: 4 } } }).commands.filter(
        ({ type }) => type === 'bombard',
      ),
    ).toEqual([]);
  });

  test('it calls its reinforcement at once, and places it', () => {
    expect(play(`R ${gap(20)} B`, { first: { reinforcement: { build: build('W') } } }).types.slice(0, 2)).toEqual([
      'reinforce',
      'place',
    ]);
  });

  test('it spends Redundant Repair on a full reactor, and not on a warm one', () => {
    const types = (heat: number) => play('R . . B', { R: { heat, has: { uses: { redundantRepair: 1 } } } }).types;
    expect(types(6)[0]).toBe('redundantRepair');
    expect(types(1)).not.toContain('redundantRepair');
  });

  test('it sets down a shield for friends under fire, and not where nobody can shoot', () => {
    const R = { rightHand: null, legs: 'treads', has: { uses: { shield: 1 } } };
    const guns = { B: { rightHand: 'autocannon' }, C: { rightHand: 'autocannon' } };
    expect(play('S Rz T . . . . B C', { R, ...guns }).types).toContain('shield');
    expect(play(`S Rz T ${gap(20)} B C`, { R, ...guns }).types).not.toContain('shield');
  });

  test('it fires Smart Ammo through a wall, and flies over one', () => {
    const penned = '. H H / H R H . B / . H H';
    expect(targets(penned, { R: { has: { smartAmmo: ['rightHand'] } } })).toEqual([1]);
    expect(play(penned, { goal: exitAt(3), R: { has: { jumpJets: true } } }).mech.status).toBe('exited');
  });
});

test.each([
  ['random', 12],
  ['veteran', 12],
  ['ace', 2],
] as const)('%s plays random battles to their end, legally, and each is told in sentences', (name, battles) => {
  for (let seed = 0; seed < battles; seed++) {
    const dice = seededDice(`battle ${seed}`);
    const { pack, begin } = randomBattle(samplePack, dice);
    const game = { pack, state: ironsprueRules.empty(), dice, events: [] };
    const bots = [seatedBot({ name, budget: 40 }), seatedBot({ name: 'veteran' })];
    ironsprueRules.perform(game, begin);
    for (let decision; (decision = ironsprueRules.pending(game));) {
      const answer = bots[decision.side]!(game, decision, dice);
      expect(ironsprueRules.refusal(game, answer)).toBeNull();
      ironsprueRules.perform(game, answer);
    }
    expect(battleOutcomeSchema.safeParse(battleOutcome(game.state)).success).toBe(true);
    expect(
      ironsprue.telling
        .log(pack, game.events)
        .map(({ text }) => text)
        .join('\n'),
    ).not.toMatch(/undefined|NaN|\[object/);
  }
});
