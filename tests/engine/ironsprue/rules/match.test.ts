import { expect, test } from 'vitest';
import { stateSeenBy } from '../../../../src/engine/ironsprue/model/secrets';
import type { TeamPick } from '../../../../src/engine/ironsprue/model/terms';
import { KILL } from '../../../support/dice';
import { type Game, match, type MatchSetup } from '../../../support/game';
import { build, PACK } from '../../../support/pack';
import { skirmish } from '../../../support/skirmish';

const POOL = ['field', 'moor', 'heath'];
const bestOfThree = (setup: MatchSetup = {}) => match({ ...setup, length: 3, pool: POOL }, { map: [1, 1] });
const swap = (team: number[], loads: TeamPick['loads'] = []) => ({ type: 'pickTeam' as const, team, loads });

/** Plays a game that the first side wins (`0`), the second wins (`1`), or is drawn (`=`). */
function play(game: Game, result: string): void {
  game.pickTeams();
  game.deploy();
  if (result === '=') game.finishGame();
  else game.give({ type: 'concede', side: result === '0' ? 1 : 0, scope: 'game' });
}

test('J1: a best of three plays three different maps, in the order drawn', () => {
  const game = match({ length: 3, pool: [...POOL, 'down', 'moor'] }, { map: [2, 2, 2] });
  for (const result of '010') play(game, result);
  expect(game.state.results.map(({ map }) => map)).toEqual(['moor', 'heath', 'down']);
});

test('J1, H1: the pool needs enough different maps, all in the pack', () => {
  expect(() => match({ length: 3, pool: ['field', 'moor', 'moor'] })).toThrow('J1 smallPool');
  expect(() => match({ pool: [] })).toThrow('J1 smallPool');
  expect(() => match({ pool: ['atlantis'] })).toThrow('H1 unknownMap');
});

test.each([
  ['0', 0],
  ['1', 1],
  ['=', null],
])('J1: a best of one is over after the game "%s"', (result, matchWinner) => {
  const game = match();
  play(game, result);
  expect(game.state).toMatchObject({ phase: 'over', matchWinner });
});

test.each([
  ['00', 0],
  ['11', 1],
  ['011', 1],
  ['0=0', 0],
  ['==1', 1],
  ['0==', 0],
  ['01=', null],
  ['===', null],
])('J1: a best of three ends after the games "%s", won by %s', (results, matchWinner) => {
  const game = bestOfThree();
  for (const result of results) play(game, result);
  expect(game.state).toMatchObject({ phase: 'over', matchWinner });
});

test('J1: a game may be conceded out of turn, in the middle of an action', () => {
  const { game, R, B } = skirmish('R . B', { B: { is: ['prepared'] }, score: [5, 0] });
  R.fire('rifle', B);
  game.give({ type: 'concede', side: 0, scope: 'game' });
  game.reload();
  expect(game.state).toMatchObject({ frames: [], results: [{ winner: 1, reason: 'conceded', score: [5, 0] }] });
});

test('J1: conceding the match ends it, even for the side ahead and between games', () => {
  const game = bestOfThree();
  play(game, '0');
  game.give({ type: 'concede', side: 0, scope: 'match' });
  expect(game.state).toMatchObject({ phase: 'over', matchWinner: 1, matchConcededBy: 0 });
  expect(game.state.results).toHaveLength(1);
});

test('J1: a match begins once, and nothing follows its end', () => {
  const { game, R, B } = skirmish('R . B', { C: { is: ['dead'] }, D: { is: ['dead'] } });
  for (const { command } of game.record.slice(0, 1)) expect(() => game.give(command)).toThrow('J1 begun');
  R.fire('rifle', B, KILL);
  expect(() => game.give({ type: 'concede', side: 0, scope: 'match' })).toThrow('J1 noMatch');
});

test('J2: a swap and changed loads stay secret until both sides have chosen', () => {
  const kits = PACK.kits.with(0, build('W', { loads: { rightHand: 'rifle-ap' } }));
  const game = bestOfThree({ rosters: [kits, kits] });
  play(game, '0');
  const before = game.state;
  expect(game.asked).toBe('swap 0');
  game.give(
    swap(
      [0, 1, 3],
      [
        { mech: 0, weapon: 'rightHand', load: null },
        { mech: 3, weapon: 'rightHand', load: 'rifle-he' },
      ],
    ),
  );
  expect(stateSeenBy(game.state, 1)).toEqual({ ...before, decisions: before.decisions + 1, picks: ['hidden', null] });
  game.give(swap([0, 1, 2]), { rollOff: [1, 2] });
  const fielded = game.state.mechs.map(({ spec }) => `${spec.name} ${spec.gear.rightHand?.load?.id ?? '-'}`);
  expect(fielded).toEqual(['W -', 'X -', 'Z rifle-he', 'W rifle-ap', 'X -', 'Y -']);
  expect(game.state.players[0]?.roster[3]?.loads).toEqual({ rightHand: 'rifle-he' });
});

test('J2: loads change only between games, and must leave every mech and the team legal', () => {
  const heavy = { chassis: 'heavy' };
  const game = bestOfThree({
    rosters: [[build('W', heavy), build('X', heavy), build('Y'), build('Z', { rightArm: 'weak' })], PACK.kits],
  });
  const loading = (mech: number, load: string) => () =>
    game.give(swap([0, 1, 2], [{ mech, weapon: 'rightHand', load }]));
  expect(loading(0, 'rifle-ap')).toThrow('J2 loadsFixed');
  game.give({ type: 'concede', side: 0, scope: 'game' });
  expect(loading(0, 'mortar-he')).toThrow('C3 wrongLoad');
  expect(loading(3, 'rifle-ap')).toThrow('B4 overCapacity');
  expect(loading(0, 'rifle-he')).toThrow('B5 overTeamCap');
});

test('J2, F12: mechs start each game whole, cold and fully loaded, with no score', () => {
  const kits = PACK.kits.with(0, build('W', { loads: { rightHand: 'rifle-he' } }));
  const game = bestOfThree({ rosters: [kits, kits] });
  game.pickTeams();
  game.deploy();
  const fresh = game.state;
  const cause = { kind: 'shot', by: 3 } as const;
  game.stage({ type: 'brace' }, [
    { type: 'partDamaged', mech: 0, part: 'legs', amount: 4, left: 6, overflow: false, cause },
    { type: 'criticalSuffered', mech: 0, part: 'legs', cause },
    { type: 'heatChanged', mech: 0, heat: 2, change: 2, why: 'weapon' },
    { type: 'loadUsed', mech: 0, weapon: 'rightHand', uses: 1 },
    { type: 'mechDestroyed', mech: 1, cause, score: [0, 3] },
    { type: 'stateGained', mech: 0, state: 'enraged' },
  ]);
  game.give({ type: 'concede', side: 0, scope: 'game' });
  game.pickTeams();
  game.deploy();
  expect(game.state).toMatchObject({ mechs: fresh.mechs, score: [0, 0], round: 1, map: 'moor' });
});
