import { expect, test } from 'vitest';
import { hexAt } from '../../../../src/engine/core/hex';
import { SIDES } from '../../../../src/engine/core/sides';
import { planFight } from '../../../../src/engine/overcharge/actions/fight';
import { attackOdds } from '../../../../src/engine/overcharge/odds/odds';
import { findingsOf } from '../../../../src/games/overcharge/words/figures/findings';
import { gamesPlayed } from '../../../../src/games/overcharge/words/figures/games';
import { usesOf } from '../../../../src/games/overcharge/words/figures/gear';
import { luckOf, ofMember, ofSide, stoppedBy, unspentIn } from '../../../../src/games/overcharge/words/figures/sums';
import { headlineOf, reasonOf } from '../../../../src/games/overcharge/words/figures/verdict';
import { overchargeReporter } from '../../../../src/games/overcharge/words/playtests/reporter';
import { totalOf } from '../../../../src/sim/arithmetic';
import { greatestSwings } from '../../../../src/sim/report/turningPoints';
import { reportWith, rowsOf } from '../../../support/savedGames';
import { assorted, duel, eventsLike, give, PACK, played } from './played';
import { ToldDuel } from './scene';

const MATCHES = assorted();

/** Anvil takes the terminal and shoots twice, and then nothing more happens. */
function shortDuel() {
  const game = new ToldDuel({}, { hull: 1, processing: 2 });
  game.do({ type: 'interact', thing: 0 }).take('overcharge').fight('rivet-gun', 'p', 2);
  game.fight('field-rifle', 'p', 6, { trauma: 1 });
  for (let round = 0; round < 3; round++) game.endRound();
  return game;
}

test('a duel’s figures are those worked out by hand', () => {
  const { pack, played: game } = shortDuel();
  expect([headlineOf(game), reasonOf(game)]).toEqual(['Ember wins', '3 points to 0']);
  expect(game.standings.map(({ score, hp, heat }) => [score[0], hp[1], heat[0]])).toEqual([
    [0, 20, 0],
    [1, 14, 1],
    [2, 14, 1],
    [3, 14, 1],
  ]);
  expect(stoppedBy(game, ofSide(1))).toEqual({ dodges: 1, dodged: 2, hull: 1, braced: 0, all: 3 });
  expect(SIDES.map((side) => unspentIn(game, ofSide(side)))).toEqual([6, 9]);
  expect(usesOf(pack, game, ofMember(0))).toMatchObject([
    { item: 'rivet-gun', uses: 1, ap: 1, dodged: 1, dealt: 0 },
    { item: 'field-rifle', uses: 1, ap: 2, traumas: 1, dealt: 6 },
  ]);
  expect(findingsOf(pack, game).map(({ title, subject, text }) => `${title}: ${subject}. ${text}`)).toEqual([
    'Took the terminals: Mara. Took 1 terminal, which counted 3 times as rounds ended.',
    'Hit hardest: Field Rifle. Dealt 6 of its side’s 6 damage and caused 1 trauma.',
    'Left AP unspent: Ode. Ended turns with 9 AP in hand, in all.',
  ]);
  const [point, other] = greatestSwings(game.swings);
  expect([point.side, point.round, other]).toEqual([0, 1, undefined]);
  expect(point.text).toContain('Kite takes 6. Kite loses its Rivet Gun.');
});

test('luck goes by the odds that were shown, and without them by the same worked out again', () => {
  const game = new ToldDuel({ weapons: ['dart-pod', 'field-rifle'] }, { hull: 1, processing: 2 });
  const exact = ['dart-pod', 'field-rifle'].map((weapon) => {
    const [odds] = attackOdds(game, planFight(game, game.unit('a'), game.fightWith(weapon, 'p')));
    game.fight(weapon, 'p', 1);
    return odds;
  });
  const { damage, dodged } = luckOf(game.played, 0);
  expect([damage.rolled, dodged.rolled]).toEqual([0, 1]);
  expect(damage.shown).toBeCloseTo(totalOf(exact, 'meanDamage'));
  expect(dodged.shown).toBeCloseTo(1 / 6);
  game.record.at(-1)!.odds = [{ unit: 2, dodged: 1, trauma: 0, kill: 0, meanDamage: 0 }];
  expect(luckOf(game.played, 0).dodged.shown).toBeCloseTo(1);
});

test('a mech that is stolen is its owner’s loss, and its thief’s deed', () => {
  const game = new ToldDuel().walk('e e').do({ type: 'dismount', hex: hexAt(4, 1) });
  const { losses, deeds, result } = game.do({ type: 'rodeo', unit: 2, intent: 'enter' }, { rodeo: 6 }).played;
  expect(losses).toMatchObject([{ side: 1, member: 1, how: 'taken', source: 'Mara' }]);
  expect(deeds.map(({ member, deed }) => `${member} ${deed}`)).toEqual(['0 rodeoWon', '1 downed', '0 stole']);
  expect(result).toEqual({ winner: 0, reason: 'routed' });
});

test.each(MATCHES.map((match) => [match.save.id, match] as const))('the random %s is counted whole', (_, match) => {
  const games = gamesPlayed(PACK, match.save.record);
  expect(games).toHaveLength(eventsLike(match, 'battleBegan').length);
  expect(games.every(({ result }) => result)).toBe(true);
  expect(
    totalOf(
      games.flatMap(({ harms }) => harms),
      'amount',
    ),
  ).toBe(totalOf(eventsLike(match, 'damaged'), 'amount'));
  expect(
    totalOf(
      games.flatMap(({ spendings }) => spendings),
      'ap',
    ),
  ).toBe(totalOf([...eventsLike(match, 'acted'), ...eventsLike(match, 'reacted')], 'ap'));
  expect(
    totalOf(
      games.map(({ ms }) => ({ ms: ms! })),
      'ms',
    ),
  ).toBe(3000 * (match.save.record.length - 1));
  const texts = games
    .flatMap((game) => [...findingsOf(PACK, game), ...greatestSwings(game.swings)])
    .map(({ text }) => text);
  expect(texts.length).toBeGreaterThan(0);
  expect(texts.filter((text) => /undefined|NaN|Unknown/.test(text))).toEqual([]);
});

test('to concede a match as its second duel begins adds no game', () => {
  const whole = MATCHES[4];
  const decisions = whole.save.record.findIndex(({ events }) => events.some(({ type }) => type === 'duelEnded'));
  const { save } = give(played(duel(2, 2, 2), 'match', decisions), { type: 'concede', side: 0 });
  expect(gamesPlayed(PACK, save.record).map(({ result }) => result?.reason)).toEqual([
    gamesPlayed(PACK, whole.save.record)[0].result!.reason,
  ]);
});

test('the report counts duels by map and battles by name, and its shares add up', async () => {
  const report = await reportWith(
    [overchargeReporter],
    MATCHES.map(({ save }) => save),
  );
  const battles = MATCHES.flatMap(({ state }) => state.battleResults);
  expect(report).toMatchObject({ matches: 7, games: 6 + battles.length, finished: 6 + battles.length });
  expect(rowsOf(report, 'maps').map((row) => [row.name, row.firstWon + row.secondWon + row.drawn])).toEqual([
    ['Yard', 6],
  ]);
  expect(totalOf(rowsOf(report, 'battles'), 'winRate')).toBe(battles.filter(({ won }) => won).length);
  for (const table of ['ap', 'damage', 'actions']) expect(totalOf(rowsOf(report, table), 'share')).toBeCloseTo(1, 2);
  const times = (name: string) => rowsOf(report, 'happenings').find((row) => row.name === name).times;
  const count = (type: 'trauma' | 'overcharged' | 'meltedDown') =>
    MATCHES.flatMap((match) => eventsLike(match, type)).length;
  expect(['Trauma', 'Overcharge', 'Meltdown'].map(times)).toEqual([
    count('trauma'),
    count('overcharged'),
    count('meltedDown'),
  ]);
});
