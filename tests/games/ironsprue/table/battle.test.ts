import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/core/dice';
import { distance } from '../../../../src/engine/core/hex';
import { pendingDecision } from '../../../../src/engine/ironsprue/flow/decision';
import { BATTLE_ACTIONS } from '../../../../src/engine/ironsprue/model/terms';
import { randomAnswer } from '../../../../src/games/ironsprue/bots/random';
import { debriefOf } from '../../../../src/games/ironsprue/debrief/figures/debrief';
import { findingsOf } from '../../../../src/games/ironsprue/debrief/figures/findings';
import { ironsprue } from '../../../../src/games/ironsprue/files/game';
import { fittingsOf } from '../../../../src/games/ironsprue/table/battle/fittings';
import { progressOf } from '../../../../src/games/ironsprue/table/battle/progress';
import { draftActivation } from '../../../../src/games/ironsprue/table/draft/activation';
import { isBattleAction, whyNot } from '../../../../src/games/ironsprue/table/draft/draft';
import { planOf } from '../../../../src/games/ironsprue/table/hint/plan';
import { zonesInPlay } from '../../../../src/games/ironsprue/words/places';
import { newMatch } from '../../../../src/saves/match';
import { battle } from '../../../support/battle';
import { after } from '../../../support/matches';
import { randomBattle } from '../../../support/randomBattle';
import { samplePack } from '../../../support/samplePack';

const NO_PLAN = { stops: [], chargeStops: [], addingWaypoint: false };
const ORIGIN = { id: 'battle', seed: 'battle', begunAt: '2000-01-01T00:00:00Z' };

test('through random battles, each reserve is drafted as the rules allow and as a hint names it, and is debriefed', () => {
  const dice = seededDice('table');
  const used = new Set();
  for (let game = 0; game < 12; game++) {
    const { pack, begin } = randomBattle(samplePack, dice);
    let { match }: any = newMatch(ironsprue, pack, begin, ORIGIN);
    for (let decision; (decision = pendingDecision(match));) {
      for (const action of decision.kind === 'activation' ? BATTLE_ACTIONS : [])
        expect(draftActivation(match, { ...NO_PLAN, action }, null).refusal).toEqual(whyNot(match, action));
      const answer = randomAnswer(match, decision, dice);
      if (isBattleAction(answer.type)) {
        expect(draftActivation(match, planOf(match, [answer]), null).commands).toEqual([answer]);
        used.add(answer.type);
      }
      match = after(match, answer);
    }
    const debrief = debriefOf({ pack, record: match.save.record, game: 0 });
    expect(debrief.soak).toHaveLength(match.state.mechs.length);
    for (const { mech } of findingsOf(debrief)) expect(match.state.mechs[mech]).toBeDefined();
  }
  expect(used).toEqual(new Set(BATTLE_ACTIONS));
});

test('a Bombardment that has not been aimed covers the most enemies that it can without a friend', () => {
  const { game, R, S, B, C } = battle('R . . . . . S B . C', { first: { bombardments: 1 } });
  const { hex } = draftActivation(game, { ...NO_PLAN, action: 'bombard' }, null);
  expect([R, S, B, C].map(({ now }) => distance(now.hex, hex!) <= 2)).toEqual([false, false, true, true]);
});

test.each<[any, string[], number[]]>([
  [{ kind: 'score' }, [], [0]],
  [{ kind: 'destroy', mech: 0 }, [expect.stringMatching(/^Its Core: (\d+) of \1$/)], []],
  [{ kind: 'hold', zone: 0 }, ['Zone A is held by Red'], [0]],
  [{ kind: 'reach', exit: { from: [20, 8], to: [21, 8] }, mechs: 3 }, ['0 of 1 out'], []],
  [{ kind: 'survive' }, ['1 of 1 standing'], []],
])('the goal %j shows how it stands, and only the zones that count', (goal, standing, zones) => {
  const { game } = battle('R z . . . B', { goal, round: 6 });
  expect(progressOf(game)).toEqual([...standing, '2 rounds left']);
  expect(zonesInPlay(game)).toEqual(zones);
});

test('a sheet names the pilot’s skills, carried damage, uses and passive reserves', () => {
  const wear = { damage: { legs: 2 }, criticals: [], loadUses: {} };
  const has = { tuning: { core: 2, stress: 1 }, wear, uses: { corePower: 1 }, jumpJets: true };
  const { game, R, B } = battle('R . . B', { R: { has } });
  game.give({ type: 'corePower' });
  expect(fittingsOf(game, R.now).map(({ name, text }) => `${name}: ${text}`)).toEqual([
    'Pilot’s skills: +2 Core and −1 on Stress rolls, counted in.',
    'Damage carried in: 2 to the Legs.',
    'Core power: Spent.',
    'Jump Jets: Every hex costs 1 MP, over walls, mechs and slag.',
  ]);
  expect(fittingsOf(game, B.now)).toEqual([]);
});
