import { describe, expect, test } from 'vitest';
import { NO_DICE, seededDice } from '../../../../src/engine/core/dice';
import { distance } from '../../../../src/engine/core/square';
import { botAnswer } from '../../../../src/games/tandem/bots/bots';
import { suggestedRefit } from '../../../../src/games/tandem/bots/crews';
import { mission } from '../../../support/tandemStage';
import { veteran, watch } from './watch';

const GM = { side: 1 } as const;
const types = (commands: any[]) => commands.map(({ type }) => type);
const STRUCTURE = { rank: 'structure', weapons: [], move: 0 };
const WON = [expect.objectContaining({ won: true })];

describe('the players', () => {
  test('defeat: they go round a wall for the target, and past a nearer enemy', () => {
    const game = mission(
      `a . . . W . . . x
       . y . . W . . . .
       . . . . . . . . .`,
      { x: { ...STRUCTURE, role: 'target' }, y: { metal: 90, weapons: [] } },
    );
    watch(game, { rounds: 4 });
    expect(game.battle.goal!.met).toBe(true);
  });

  test('scan: they read every target and harm none, then leave by the exit', () => {
    const target = { ...STRUCTURE, role: 'target', metal: 2 };
    const game = mission('E . . . a x y W z', { x: target, y: target }, { battle: { goal: { kind: 'scan' } } });
    watch(game, { rounds: 4 });
    expect(game.state.battleResults).toEqual([{ won: true, cause: 'withdrew' }]);
  });

  test('recover: two crews share out the crates', () => {
    const crates = [0, 12].map((column) => ({ column, row: 0 }));
    const game = mission('. . . . . a b . . . . . . W x', {}, { battle: { goal: { kind: 'recover' }, crates } });
    watch(game);
    expect(game.battle.goal!.met).toBe(true);
  });

  test('hold: they go to the beacon and stay', () => {
    const game = mission('a . . . . B . . . . W x', {}, { battle: { goal: { kind: 'hold', count: 3 } } });
    watch(game, { rounds: 3 });
    expect(game.battle.goal!.met).toBe(true);
  });

  test('protect: they go first for the enemy that is at their ward', () => {
    const units = { z: { ...STRUCTURE, role: 'ally' } };
    const game = mission('z . x . . . . a . . . . y', units, { battle: { goal: { kind: 'protect', count: 5 } } });
    expect(veteran(game.turn('a', 'operator')).target).toEqual(game.mech('x'));
  });

  test('escape: they run for the exit and do not stay to fight', () => {
    const game = mission(
      'x a b . . . . . . . . . E E',
      { x: { metal: 40 } },
      { battle: { goal: { kind: 'escape', count: 2 } } },
    );
    watch(game, { rounds: 2 });
    expect(game.state.battleResults).toEqual(WON);
  });

  test('T18 what has not been Scanned makes no difference to them', () => {
    const answers = [
      { metal: 1 },
      { metal: 60, move: 9, weapons: ['warhammer'], secret: 'spikes', secretAmount: 9 },
    ].map((x) => {
      const game = mission('a . . x . . y', { a: { orders: ['orbital-strike'] }, x });
      const blind = { state: game.turn('a', 'operator').state, pack: { ...game.pack, enemies: [] } };
      return [botAnswer('veteran', blind, game.decision, NO_DICE), veteran(game.turn('a', 'pilot'))];
    });
    expect(answers[1]).toEqual(answers[0]);
  });

  test('T26, T29 between battles they make Quick Repairs, with Spare Parts', () => {
    const game = mission('a x . . . .', { x: { metal: 1 } }, { battles: 2, level: 3 }).set('a', {
      damage: 5,
      heatSpent: 2,
      used: ['spareMech'],
    });
    watch(game);
    expect(veteran(game)).toEqual({ type: 'quickRepairs', unit: 0 });
    game.do(veteran(game), { check: 20 });
    expect(veteran(game)).toEqual({ type: 'chooseRepair', restore: 'metal' });
  });

  test('T27 at a refit they fit what is in the stores, and gain something new', () => {
    const game = mission('a x . . . .', { x: { metal: 1 } });
    watch(game);
    game.state = { ...game.state, stores: ['extra-plating', 'extra-plating'] };
    const refit = suggestedRefit(game, seededDice('refit'));
    expect(game.refused(refit)).toBeNull();
    expect(refit.crews[0]!.additions).toEqual(['extra-plating', expect.not.stringMatching('extra-plating')]);
  });
});

describe('the GM', () => {
  const gap = (game: ReturnType<typeof mission>) => distance(game.unit('a').square, game.unit('x').square);

  test('a blade closes in round a wall, and a gun keeps its distance', () => {
    const picture = 'a . . . W . . x\n. . . . W . . .\n. . . . . . . .';
    const [blade, gun] = [mission(picture, { x: { weapons: ['bladed-knuckles'] } }), mission(picture)];
    for (const game of [blade, gun]) expect(types(watch(game, { ...GM, rounds: 2 }))).toContain('attack');
    expect([gap(blade), gap(gun) > 2]).toEqual([1, true]);
  });

  test('it goes for what the players must protect', () => {
    const units = { z: { ...STRUCTURE, role: 'ally', metal: 20 } };
    const game = mission('z . . x . . a', units, { battle: { goal: { kind: 'protect', count: 5 } } });
    watch(game, GM);
    expect([game.unit('z').damage > 0, game.unit('a').damage]).toEqual([true, 0]);
  });

  test('it stands on the beacon that the players must hold', () => {
    const game = mission('a B . . . . x', {}, { battle: { goal: { kind: 'hold', count: 3 } } });
    watch(game, GM);
    expect(game.battle.goal!.progress).toBe(0);
  });

  test('a cheap machine with a Self Destruct Button runs in and uses it', () => {
    const game = mission('a . . . . x', { x: { metal: 8, weapons: [], modules: ['self-destruct'] } });
    expect(types(watch(game, GM))).toContain('selfDestruct');
  });

  test('an elite calls its Orders', () => {
    const game = mission('a b . . . . . . . . x', { x: { rank: 'elite', orders: ['airstrike'] } });
    expect(types(watch(game, GM))).toContain('callOrder');
  });
});
