import { expect, test } from 'vitest';
import { fold } from '../../../../src/engine/core/step';
import { sum } from '../../../../src/engine/core/sum';
import { evolve } from '../../../../src/engine/overcharge/evolve';
import { emptyState, type State } from '../../../../src/engine/overcharge/model/state';
import { hpLeft } from '../../../../src/engine/overcharge/model/unit';
import { overchargeRules } from '../../../../src/engine/overcharge/rules';
import { standardPack } from '../../../../src/games/overcharge/files/standardPack';
import { type Batch, batchFaults } from '../../../../src/games/overcharge/trials/batch';
import { editsOf, modeToCompare } from '../../../../src/games/overcharge/trials/comparison';
import { playFromHere } from '../../../../src/games/overcharge/trials/playFromHere';
import { soakGame } from '../../../../src/games/overcharge/trials/soakGame';
import { overchargeTrials } from '../../../../src/games/overcharge/trials/trials';
import { eventsOf } from '../../../../src/saves/match';
import { recordGame } from '../../../../src/sim/playGame';
import { duels, edited, played, sorties } from './batches';

const VETERANS: Batch['bots'] = [{ name: 'veteran' }, { name: 'veteran' }];
const MINE = {
  name: 'Mine',
  builds: standardPack.squads[0].builds.map((build) => ({ ...build, name: `My ${build.name}` })),
};

function recorded(batch: Batch, game: number) {
  const { outcome, save } = recordGame(overchargeTrials, batch, game);
  expect(outcome.failure).toBeNull();
  const events = eventsOf(save!.record);
  return { outcome, events, state: fold(overchargeRules, events) };
}

const squadOf = ({ members }: State, side: number) =>
  members.filter((each) => each.side === side).map(({ build }) => build.name);

test('ready-made squads stay with their seats for a pair, and a roster changes seats', () => {
  const pairOf = (batch: Batch) => [1, 2].map((game) => recorded(batch, game).state);
  const [first, second] = pairOf(duels());
  expect([second.map, second.members]).toEqual([first.map, first.members]);
  const [home, away] = pairOf(duels({ rosters: [MINE, null] }));
  expect(squadOf(home, 0)[0]).toBe(MINE.builds[0].name);
  expect([squadOf(away, 1), squadOf(away, 0)]).toEqual([squadOf(home, 0), squadOf(home, 1)]);
});

test('a squad with more pilots than a duel takes fields its first', () => {
  const batch = duels({ pack: edited((pack) => (pack.numbers.duel.squad = 1)), rosters: [MINE, null] });
  expect(batchFaults(batch)).toEqual([]);
  expect(recorded(batch, 1).state.members).toHaveLength(2);
});

test.each([
  ['duel', duels({ bots: VETERANS })],
  ['sortie', sorties({ bots: [{ name: 'random' }, { name: 'veteran' }] })],
])('the outcome of a %s agrees with its state', (mode, batch) => {
  const { outcome, events, state } = recorded(batch, 2);
  const seen = emptyState();
  let lost = 0;
  for (const event of events) {
    const before = event.type === 'damaged' ? hpLeft(seen.units[event.unit]) : 0;
    evolve(seen, event);
    if (event.type === 'damaged') lost += before - hpLeft(seen.units[event.unit]);
  }
  expect(lost).toBeGreaterThan(0);
  expect(sum(Object.values(outcome.damage))).toBe(lost);
  for (const { damage, weapons } of outcome.mechs)
    expect(sum(weapons.map((each) => each.damage))).toBeLessThanOrEqual(damage);
  expect(outcome.decisions).toBe(state.decisions);
  expect(outcome.battles.at(-1)?.rounds).toBe(state.battle?.round);
  const { winner } = state.result!;
  if (mode === 'duel') {
    expect(outcome).toMatchObject({
      winner: winner === null ? null : 1 - winner,
      score: state.duelResults[0].score.toReversed(),
    });
    expect(outcome.mechs.map(({ destroyed }) => destroyed)).toEqual(
      state.members.map(({ mech }) => hpLeft(state.units[mech]) === 0),
    );
  } else {
    expect(outcome.winner).toBe(winner);
    expect(outcome.battles.map(({ id, ended }) => [id, ended?.won])).toEqual(
      state.battleResults.map(({ won }, at) => [state.battles[at], won]),
    );
    const kinds = standardPack.enemies.map(({ id }) => id);
    expect(outcome.mechs.filter(({ inSquad, id }) => !inSquad && !kinds.includes(id))).toEqual([]);
  }
});

test.each([
  [duels({ maps: [] }), 'Choose a map.'],
  [duels({ rosters: [{ ...MINE, builds: MINE.builds.slice(0, 1) }, null] }), 'Mine is not legal'],
  [sorties({ pack: { ...standardPack, battles: [] } }), 'has no battles'],
])('a batch that cannot be played says why: %#', (batch, fault) => {
  expect(batchFaults(batch)).toEqual([expect.stringContaining(fault)]);
});

test('a change to an enemy is compared in sorties, and duels say that they did not try it', () => {
  const against = edited((pack) => (pack.enemies[0].name = 'Picket'));
  expect(modeToCompare(standardPack, against)).toBe('sortie');
  expect(
    modeToCompare(
      standardPack,
      edited((pack) => pack.numbers.duel.squad--),
    ),
  ).toBe('duel');
  const { untried, changes } = played(duels({ against })).comparison!;
  expect(untried).toEqual([expect.stringContaining('Picket')]);
  expect(new Set(changes.map(({ difference }) => difference))).toEqual(new Set([0]));
});

test('gear is untried if only a frame of its ID, or an enemy who is in no battle, is in the games', () => {
  const against = edited((pack) => {
    const id = pack.squads[0].builds[0].frame;
    pack.systems.push({ id, name: 'Namesake', effect: 'trait', trait: 'sealed' });
    pack.enemies.push({ ...pack.enemies[0], id: 'spare', name: 'Spare', systems: [id] });
  });
  const { all, isTried } = editsOf(sorties(), against);
  expect(all.map((edit) => [edit.item?.list, isTried(edit)])).toEqual([
    ['systems', false],
    ['enemies', false],
  ]);
});

test('playing on from a position gives a result, and leaves the position alone', () => {
  const { events } = recorded(duels(), 1);
  const state = fold(
    overchargeRules,
    events.slice(
      0,
      events.findLastIndex(({ type }) => type === 'decided'),
    ),
  );
  const before = structuredClone(state);
  expect([0, 1, 'draw']).toContain(playFromHere({ pack: standardPack, state }, 'a'));
  expect(state).toEqual(before);
});

test('the soak plays duels, and a sortie on every fiftieth seed, without a fault', () => {
  const results = ['1', '2', '3', '50'].map((seed) => soakGame(standardPack, seed));
  expect(results.map(({ state, failure }) => failure ?? state.mode)).toEqual(['duel', 'duel', 'duel', 'sortie']);
});
