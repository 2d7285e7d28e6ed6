import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/core/dice';
import { fold } from '../../../../src/engine/core/step';
import { sum } from '../../../../src/engine/core/sum';
import { emptyState } from '../../../../src/engine/tandem/model/state';
import { metalLeft } from '../../../../src/engine/tandem/model/unit';
import { tandemRules } from '../../../../src/engine/tandem/rules';
import { dealCrews } from '../../../../src/games/tandem/bots/deal';
import { type Batch, batchFaults } from '../../../../src/games/tandem/trials/batch';
import { playFromHere } from '../../../../src/games/tandem/trials/playFromHere';
import { tandemTrials } from '../../../../src/games/tandem/trials/trials';
import { eventsOf } from '../../../../src/saves/match';
import { recordGame } from '../../../../src/sim/playGame';
import { emptyTally } from '../../../../src/sim/tally';
import { BRIEF, careers, duels, edited, played } from './batches';

const VETERANS: Batch['bots'] = [{ name: 'veteran' }, { name: 'veteran' }];

function recorded(batch: Batch, game: number) {
  const { outcome, save } = recordGame(tandemTrials, batch, game);
  expect(outcome.failure).toBeNull();
  const events = eventsOf(save!.record);
  return { outcome, save: save!, events, state: fold(tandemRules, events) };
}

const roster = (level: number, count = 2) => ({ name: 'Mine', crews: dealCrews(BRIEF, level, count, seededDice('r')) });

test('the two duels of a pair have one map and the same crews, with the bots in the other seats', () => {
  const batch = duels({ level: 2, bots: [{ name: 'veteran' }, { name: 'random' }] });
  const [first, second, third] = [1, 2, 3].map((game) => recorded(batch, game));
  const dealt = ({ state }: typeof first) => [state.map, state.crews.map(({ plan }) => plan)];
  expect(dealt(second)).toEqual(dealt(first));
  expect(third.state.map).not.toBe(first.state.map);
  expect(second.save.seats).toEqual(first.save.seats.toReversed());
});

test('a roster changes seats with its bot, and meets the same dealt crews', () => {
  const mine = roster(1);
  const [first, second] = [1, 2].map((game) => recorded(duels({ level: 1, rosters: [mine, null] }), game).state);
  const plans = (state: typeof first, side: number) =>
    state.crews.filter((crew) => crew.side === side).map(({ plan }) => plan);
  expect(mine.crews).toMatchObject(plans(first, 0));
  expect([plans(second, 1), plans(second, 0)]).toEqual([plans(first, 0), plans(first, 1)]);
  expect(second.players.map(({ name }) => name)).toEqual(['Dealt crews', 'Mine']);
});

test.each([1, 2])('duel %i speaks of contenders, and not of seats', (game) => {
  const { outcome, state } = recorded(duels({ bots: VETERANS }), game);
  const contender = (side: number | null) => (side === null || game === 1 ? side : 1 - side);
  const [{ score, tieWinner }] = state.duelResults;
  expect(outcome).toMatchObject({
    winner: contender(state.result!.winner),
    firstSide: contender(tieWinner),
    score: game === 1 ? score : score.toReversed(),
    decisions: state.decisions,
  });
});

test('the crews of a career keep their seat and their bot in every game', () => {
  for (const game of [1, 2]) {
    const { outcome, save, state } = recorded(careers(), game);
    expect(save.seats.map((seat) => seat.kind === 'bot' && seat.bot)).toEqual(['veteran', 'random']);
    expect([outcome.winner, outcome.missions]).toEqual([state.result!.winner, state.missionResults]);
  }
});

test.each([
  ['duel', duels({ level: 4, bots: VETERANS })],
  ['career', careers({ crews: 3, bots: VETERANS })],
])('the Metal lost and the turns ended in a %s are those of its state', (_, batch) => {
  const { outcome, events } = recorded(batch, 1);
  const state = emptyState();
  const [stood, lost]: number[][] = [[], []];
  for (const event of events) {
    if (event.type === 'damaged') lost.push(Math.min(event.amount, metalLeft(state.units[event.unit])));
    if (event.type === 'turnEnded' && event.seat === 'pilot' && state.units[event.unit].status !== 'destroyed')
      stood.push(state.units[event.unit].square);
    tandemRules.evolve(state, event);
  }
  expect(sum(lost)).toBeGreaterThan(0);
  expect(sum(Object.values(outcome.damage))).toBe(sum(lost));
  expect(outcome.battles.flatMap((battle) => battle.stood)).toEqual(stood);
});

test('the figures of duels add up', () => {
  const summary = played(duels({ bots: VETERANS }));
  const { games, wins, draws, failed, firstSide, speedShare, actionShare, damageShare, endings, maps } = summary;
  expect([games, failed, sum(wins) + draws, sum(Object.values(endings)), firstSide.games]).toEqual([6, 0, 6, 6, 6]);
  for (const shares of [speedShare, actionShare, damageShare]) expect(sum(Object.values(shares))).toBeCloseTo(1);
  expect(summary.firstSideWinRate).toBeCloseTo(firstSide.wins / 6, 3);
  expect(summary.grazeShare).toBeCloseTo(damageShare.graze, 3);
  expect(sum(summary.chassis.map(({ fielded }) => fielded))).toBe(24);
  expect(sum(maps.flatMap(({ died }) => died))).toBeCloseTo(6 * summary.perGame.kills!, 2);
  expect(summary).toMatchObject({ careerWinRate: null, missions: [], enemies: [] });
});

test('the figures of careers add up', () => {
  const { missions, missionsLost, careerWinRate, battles, perGame, firstSideWinRate } = played(careers({ games: 4 }));
  expect(missions.map(({ games }) => games)).toEqual([4, 4]);
  expect(sum(missions.map(({ wins }) => wins))).toBe(4 * perGame.missionsWon!);
  expect(sum(missionsLost.map((count, lost) => count * lost))).toBe(sum(missions.map(({ losses }) => losses)));
  expect(careerWinRate).toBe((missionsLost[0] + missionsLost[1]) / 4);
  expect([battles[1].games, battles[1].wins]).toEqual([battles[0].wins, missions[0].wins]);
  expect(firstSideWinRate).toBeNull();
});

test.each([duels(), careers()])('a $mode batch can be told before any game is played', (batch) => {
  const summary = tandemTrials.summary(batch, emptyTally());
  expect(summary.aims.map(({ met }) => met)).toEqual(summary.aims.map(() => null));
  expect(tandemTrials.text(batch, summary) + tandemTrials.csv(summary)).not.toMatch(/NaN|undefined|Infinity/);
});

test('a change that no duel can show leaves every figure as it was, and is named', () => {
  const { comparison } = played(duels({ against: edited('enemies', 'picket', { metal: 50 }) }));
  expect(comparison!.untried).toEqual([expect.stringContaining('Picket')]);
  expect(comparison!.verdict).toBe('Edited gave the same figures as Standard rules.');
});

test.each<[Partial<Batch>, RegExp]>([
  [{ maps: ['ford-road'] }, /no duel map "ford-road", only freight-yard/],
  [{ maps: [] }, /Choose a map/],
  [{ rosters: [roster(2), null] }, /Mine is not legal at level 0 under Standard rules\. T\d+/],
  [{ rosters: [null, roster(0, 3)] }, /needs 2 crews/],
  [{ mode: 'career', maps: [], pack: { ...BRIEF, missions: [] } }, /has no missions|is a draft/],
])('a batch that cannot be played says why: %#', (more, fault) => {
  expect(batchFaults(duels(more))).toEqual([expect.stringMatching(fault)]);
});

test('playing on from the middle leaves the scene alone, and in a career stops with the mission', () => {
  const { save } = recorded(careers(), 1);
  const scene = { pack: BRIEF, state: fold(tandemRules, eventsOf(save.record.slice(0, 6))) };
  const before = structuredClone(scene.state);
  const hopeless = { ...scene, pack: edited('enemies', 'pump', { metal: 1 }) };
  const finish = playFromHere(scene, 'on');
  expect([0, 1]).toContain(finish);
  expect(playFromHere(hopeless, 'on')).toBe(finish);
  expect(scene.state).toEqual(before);
});
