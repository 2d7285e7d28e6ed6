import { ironsprueRules } from '../../../../src/engine/ironsprue/rules';
import { expect, test } from 'vitest';
import { hexAt, rowOf } from '../../../../src/engine/core/hex';
import { eventSeenBy, stateSeenBy } from '../../../../src/engine/ironsprue/model/secrets';
import { fold } from '../../../../src/engine/core/step';
import { KILL } from '../../../support/dice';
import { type Game, match } from '../../../support/game';
import { build, PACK, pilot } from '../../../support/pack';
import { skirmish } from '../../../support/skirmish';

const pick = (...team: number[]) => ({ type: 'pickTeam' as const, team, loads: [] });
const ALTERNATING = { activationOrder: 'alternating' } as const;

/** Both sides field W (Weight 39, Initiative 0), X (Weight 40, Initiative 1) and Y (Weight 39, Initiative 2). */
function rolling(initiative: number[], initiativeTie: number[] = []): Game {
  const pilots = [pilot('W'), pilot('X', { initiative: 1 }), pilot('Y', { initiative: 2 }), pilot('Z')];
  const kits = PACK.kits.with(1, build('X', { loads: { rightHand: 'rifle-ap' } }));
  const game = match({ pack: { ...PACK, pilots, kits } });
  game.pickTeams();
  game.deploy({ initiative, initiativeTie });
  return game;
}

test('I1: a team is three different mechs of the four, and both teams appear at once', () => {
  const game = match();
  expect(() => game.give(pick(0, 1, 1))).toThrow('I1 notThree');
  expect(() => game.give(pick(0, 1, 2, 3))).toThrow('malformed');
  game.give(pick(3, 0, 2));
  expect([game.asked, game.state.mechs]).toEqual(['team 1', []]);
  game.give(pick(1, 2, 3), { rollOff: [1, 2] });
  expect(game.state.mechs.map(({ spec }) => spec.name).join('')).toBe('WYZXYZ');
});

test.each([1, null] as const)('I1: viewer %s cannot tell one secret pick from another', (viewer) => {
  const [first, second] = [pick(0, 1, 2), pick(1, 2, 3)].map((command) => {
    const game = match();
    game.give(command);
    const events = game.record.flatMap((entry) => entry.events.map((event) => eventSeenBy(event, viewer)));
    expect(fold(ironsprueRules, events)).toEqual(stateSeenBy(game.state, viewer));
    expect(stateSeenBy(game.state, 0).picks[0]).toEqual({ team: command.team, loads: [] });
    expect(eventSeenBy(game.event('teamPicked'), 0)).toEqual(game.event('teamPicked'));
    return events;
  });
  expect(first).toEqual(second);
});

test('I1, B5: a side with one legal trio is not asked to pick', () => {
  const kits = [build('W'), build('X'), build('Y'), build('Z', { chassis: 'heavy' })];
  const pack = { ...PACK, numbers: { ...PACK.numbers, game: { ...PACK.numbers.game, teamCap: 120 } } };
  expect(match({ pack, rosters: [kits, PACK.kits] }).asked).toBe('team 1');
});

test('I2: the roll-off repeats until won, its winner chooses where to start, and placing alternates from its loser', () => {
  const game = match();
  game.give(pick(0, 1, 2));
  game.give(pick(0, 1, 2), { rollOff: [3, 3, 2, 5] });
  expect(game.asked).toBe('end 1');
  game.give({ type: 'chooseEnd', end: 'bottom' });
  game.deploy();
  const placed = game.record.flatMap(({ command }) =>
    command.type === 'place' ? [[command.mech, rowOf(command.hex)]] : [],
  );
  expect(placed).toEqual([
    [0, 0],
    [3, 18],
    [1, 0],
    [4, 18],
    [2, 0],
    [5, 18],
  ]);
});

test('I2, H1, A1: a side places its own waiting mechs, on free hexes of its own two rows', () => {
  const game = match();
  game.pickTeams();
  const place = (mech: number, row: number) => () => game.give({ type: 'place', mech, hex: hexAt(5, row) });
  expect(place(0, 0)).toThrow('I2 notToPlace');
  expect(place(4, 17)).toThrow('I2 outsideRows');
  expect(place(4, 0)).toThrow('I2 outsideRows');
  place(4, 18)();
  expect(place(0, 2)).toThrow('I2 outsideRows');
  place(0, 1)();
  expect(place(4, 19)).toThrow('I2 notToPlace');
  expect(place(3, 18)).toThrow('I2 outsideRows');
});

test('I3, A3, D1: Initiative is d20 plus the pilot’s, less a tenth of Weight, highest first with the sides mixed', () => {
  const game = rolling([10, 20, 1, 15, 14, 12]);
  expect(game.state.mechs.map(({ initiative }) => initiative)).toEqual([7, 17, 0, 12, 11, 11]);
  expect(game.state.order).toEqual([1, 3, 5, 4, 0, 2]);
});

test('I3: a tie goes to the lighter mech, and then to the higher pilot Initiative', () => {
  expect(rolling([10, 10, 8, 1, 2, 3]).state.order.slice(0, 3)).toEqual([2, 0, 1]);
});

test('I3: a tie beyond that is rolled off on a d6 until it is settled', () => {
  const game = rolling([10, 1, 2, 10, 2, 3], [4, 4, 2, 6]);
  expect(game.state.order.slice(0, 2)).toEqual([3, 0]);
});

test('I3, I4: every survivor activates once a round in the same order, and the destroyed leave it', () => {
  const { game, R, B } = skirmish('R . B', { order: 'RCBD' });
  R.fire('rifle', B, KILL);
  let order = '';
  while (game.state.round < 3) {
    order += game.asked?.at(-1);
    game.give({ type: 'endActivation' });
  }
  expect(order).toBe('RCDSTRCDST');
});

test('K, I3: the alternating order rolls no Initiative, and the turns go on from deployment', () => {
  const game = match({ pack: { ...PACK, options: { ...PACK.options, ...ALTERNATING } } });
  game.pickTeams();
  game.deploy({});
  expect(game.asked).toBe('nextMech 1');
  expect(() => game.give({ type: 'activate', mech: 0 })).toThrow('K notWaiting');
  game.give({ type: 'activate', mech: 5 });
  game.give({ type: 'endActivation' });
  game.give({ type: 'activate', mech: 1 });
  game.give({ type: 'endActivation' });
  expect(() => game.give({ type: 'activate', mech: 5 })).toThrow('K notWaiting');
});

test('K: when alternating, the larger side finishes the round, so the smaller one starts the next', () => {
  const { game, S, T } = skirmish('', { options: ALTERNATING, C: { is: ['dead'] }, D: { is: ['dead'] } });
  game.give({ type: 'activate', mech: T.id });
  T.do('endActivation');
  expect(game.asked).toBe('activation B');
  game.give({ type: 'endActivation' });
  game.give({ type: 'activate', mech: S.id });
  S.do('endActivation');
  expect(game.asked).toBe('activation R');
  game.give({ type: 'endActivation' });
  expect([game.state.round, game.asked]).toEqual([2, 'activation B']);
});

test('K, E2: when alternating, reactions are asked in placement order', () => {
  const { game, R } = skirmish('R . . B C', {
    options: ALTERNATING,
    order: 'RCSBTD',
    B: { watch: {} },
    C: { watch: {} },
  });
  game.give({ type: 'activate', mech: R.id });
  R.move('e');
  expect(game.asked).toBe('overwatch C');
});
