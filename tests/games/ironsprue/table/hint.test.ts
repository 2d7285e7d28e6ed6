import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/core/dice';
import { pendingDecision } from '../../../../src/engine/ironsprue/flow/decision';
import { botAnswer } from '../../../../src/games/ironsprue/bots/bots';
import { expectedGain } from '../../../../src/games/ironsprue/bots/ledger';
import { setupAnswer } from '../../../../src/games/ironsprue/bots/quickSetup';
import { ironsprue } from '../../../../src/games/ironsprue/files/game';
import { readSave } from '../../../../src/games/ironsprue/files/read';
import { standardPack } from '../../../../src/games/ironsprue/files/standardPack';
import { draftActivation } from '../../../../src/games/ironsprue/table/draft/activation';
import { hintFor } from '../../../../src/games/ironsprue/table/hint/hint';
import { reasonsFor } from '../../../../src/games/ironsprue/table/hint/reasons';
import { nextSteps } from '../../../../src/games/ironsprue/table/hint/steps';
import { branchOf } from '../../../../src/saves/branch';
import { eventsOf, newMatch } from '../../../../src/saves/match';
import { writeSave } from '../../../../src/saves/save';
import { undo } from '../../../../src/saves/undo';
import { questionTo } from '../../../../src/store/match/botQuestion';
import { after, BOOST, duel, WALK } from '../../../support/matches';
import type { Goal } from '../../../../src/engine/ironsprue/battle/setup';
import { battle } from '../../../support/battle';
import { skirmish } from '../../../support/skirmish';

const ORIGIN = { id: 'hint', seed: 'hint', begunAt: '2000-01-01T00:00:00Z' };
const BUDGET = 1;
const routeOf = (commands) => commands.flatMap((command) => (command.type === 'move' ? command.route : []));

test('through a game, a hint is a legal plan that does what ace would, and quotes its figure for an attack', () => {
  const players = ['Red', 'Blue'].map((name, at) => ({ name, roster: standardPack.rosters[2 * at + 1].mechs }));
  const begin: any = { type: 'beginMatch', players, length: 1, pool: [standardPack.maps[0].id] };
  let { match }: any = newMatch(ironsprue, standardPack, begin, ORIGIN);
  const dice = seededDice('bots');
  let attacks = 0;
  for (let decision; (decision = pendingDecision(match)) && match.state.round < 5;) {
    if (decision.kind === 'activation' && match.state.decisions % 2 === 0) {
      const question: any = questionTo('ace', match, decision);
      const { plan, advice, reason } = hintFor(question, { budget: BUDGET });
      const steps = nextSteps({ name: 'ace', budget: BUDGET }, question, decision, seededDice(question.seed));
      const draft = draftActivation(match, plan, null);
      expect(draft.refusal).toBeNull();
      expect(advice).toMatch(/^Ace would have \w+ \w.*\.$/);
      expect(routeOf(steps).slice(0, routeOf(draft.commands).length)).toEqual(routeOf(draft.commands));
      if (draft.action && draft.action !== 'boost') expect(draft.commands.at(-1)).toEqual(steps.at(-1));
      const gain = draft.forecast ? expectedGain(draft.scene, decision, steps.at(-1)!) : 0;
      if (gain > 0.1) {
        expect(reason).toContain(`The attack is worth about ${gain.toFixed(1)} points.`);
        attacks++;
      }
    }
    match = after(match, setupAnswer(match, decision, dice) ?? botAnswer({ name: 'veteran' }, match, decision, dice));
  }
  expect(attacks).toBeGreaterThan(0);
});

test('a hint stays in the save through an Undo, and a branch keeps only those before it', () => {
  const [start, boosted] = [duel(), after(duel(), BOOST, WALK)];
  const [early, late] = [start, boosted].map(({ save }) => ({
    at: eventsOf(save.record).length,
    side: 0 as const,
    text: 'Go.',
  }));
  const hinted = readSave(writeSave({ ...boosted.save, hints: [early, late] }));
  expect(undo(undo(hinted)).save.hints).toEqual([early, early]);
  expect(branchOf(hinted, early.at, ORIGIN).save.hints).toEqual([early]);
  expect(writeSave(undo(boosted).save)).not.toContain('"hints"');
});

test('a frozen save keeps its hint, and that it was a Quick game', () => {
  const text = readFileSync('tests/saves/hinted.json', 'utf8');
  const { save } = readSave(text);
  expect(Object.keys(JSON.parse(writeSave(save)))).toEqual(Object.keys(JSON.parse(text)));
  expect(save).toMatchObject({ quick: true, hints: [{ side: 0, text: 'Ace would have it move 3 hexes.' }] });
});

test.each<[Goal, string]>([
  [{ kind: 'hold', zone: 0 }, 'the zone that decides the battle'],
  [{ kind: 'reach', exit: { from: [30, 5], to: [31, 9] }, mechs: 1 }, 'Getting nearer to the exit'],
  [{ kind: 'destroy', mech: 0 }, 'Closing on B, which must be destroyed,'],
  [{ kind: 'survive' }, 'Keeping out of reach'],
])('in a battle, the reason for a move speaks of the goal: %j', (goal, reason) => {
  const { game } = battle('. . . R . . . . . . . . . . z . . . B', { goal });
  const { pack, state, decision } = game;
  expect(hintFor({ pack, state, decision, seed: 'hint' } as any, { budget: BUDGET }).reason).toContain(reason);
});

const hintIn = ({ pack, state, decision }) =>
  hintFor({ pack, state, decision, seed: 'hint' } as any, { budget: BUDGET });

test('a hint to Boost twice gives its route', () => {
  const { game } = skirmish(`R ${'. '.repeat(12)}z ${'. '.repeat(14)}B`, {
    origin: [1, 8],
    tune: (pack) => Object.assign(pack.numbers.activation, { boosts: 2 }),
  });
  expect(hintIn(game)).toMatchObject({
    advice: expect.stringContaining('Boost twice, move'),
    reason: expect.stringContaining('Standing in zone'),
  });
});

test('a hint to stay says why', () => {
  const { game, R } = skirmish(`R ${'. '.repeat(27)}B`, { origin: [1, 8] });
  R.do('brace');
  R.do('prepare');
  const scene = { pack: game.pack, state: game.state };
  const draft = draftActivation(scene, { stops: [], chargeStops: [], addingWaypoint: false }, null);
  expect(reasonsFor(scene, game.decision as any, draft, { type: 'endActivation' })).toEqual([
    'It has no actions left, and found no hex better than where it stands.',
  ]);
});

test('a hint to Vent first tells the move that would follow, and plans only the Vent', () => {
  const { game } = skirmish(`R ${'. '.repeat(7)}z ${'. '.repeat(19)}B`, { origin: [1, 8], R: { heat: 5 } });
  const { plan, reason } = hintIn(game);
  expect(plan).toMatchObject({ action: 'vent', stops: [] });
  expect(reason).toMatch(/It would then Boost, move .* Standing in zone A/);
});
