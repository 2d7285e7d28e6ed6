import { open } from '../../../store/match/table';
import { expect, test } from 'vitest';
import { pendingDecision } from '../../../../src/engine/tandem/flow/decision';
import { isAction } from '../../../../src/engine/tandem/model/commands';
import { stateSeenBy } from '../../../../src/engine/tandem/model/secrets';
import { refusalOf } from '../../../../src/engine/tandem/perform';
import { botReply } from '../../../../src/games/tandem/table/bots/reply';
import { draftOf } from '../../../../src/games/tandem/table/draft/draftOf';
import { offersIn } from '../../../../src/games/tandem/table/draft/turn';
import { refusalAfter } from '../../../../src/games/tandem/table/intents';
import { EMPTY_PLAN, Planner } from '../../../../src/games/tandem/table/planning';
import { seenOf } from '../../../../src/games/tandem/table/seen';
import { submit } from '../../../../src/saves/match';
import { dealtCareer, dealtDuel, firstWith, playedTo } from '../../../support/tandemMatches';
import { tandemSamplePack as pack } from '../../../support/tandemSamplePack';

const duelOf = (seed: string) => dealtDuel({ seed, pack, level: 4 });
const careerOf = (seed: string) => dealtCareer({ seed, pack });
const ODDS = { directHit: 0.5, graze: 0.5, kill: 0, meanDamage: 3 };

function planned(match: any) {
  const table = open<any>(match);
  return { table, planner: new Planner(table.store) };
}

test('every Action that the table offers is drafted as one that the rules accept, and every other with a reason', () => {
  const drafted = new Set<string>();
  const check = (decision: any, match: any, command: any) => {
    const blank = draftOf(match, decision, EMPTY_PLAN, null);
    if (decision.kind !== 'turn') return void (blank && expect(refusalOf(match, blank.commands[0]!)).toBeNull());
    for (const offer of offersIn(match)) {
      const draft = draftOf(match, decision, { ...EMPTY_PLAN, choice: offer }, null)!;
      expect(draft.refusal === null, offer.type).toBe(refusalAfter(blank!, offer) === null);
      expect(refusalOf(match, draft.commands[0]!)).toEqual(draft.refusal);
      if (!draft.refusal) drafted.add(offer.type);
    }
    if (isAction(command)) expect(drafted).toContain(command.type);
  };
  for (const seed of 'abcdef') playedTo(duelOf(seed), check, 'random');
  playedTo(careerOf('a'), check, 'random');
  expect(drafted.size).toBeGreaterThan(12);
});

test('an Action that Overwatch came before is offered again, from where the move ended', () => {
  const setsOff = (_: any, match: any, command: any) => {
    if (command.type !== 'move' || !command.free || match.state.battle.turn.acted) return false;
    return pendingDecision((submit(match, match.state.decisions, command) as any).match)?.kind === 'overwatch';
  };
  let move: any;
  const { table, planner } = planned(firstWith(duelOf, (...now) => setsOff(...now) && (move = now[2]), 'random'));
  const choice = { type: 'aim', item: null } as const;
  planner.give(table.match.state, [move, { type: 'aim' }], { ...EMPTY_PLAN, stops: move.route, choice });
  expect(planner.getPlanning().plan).toBe(EMPTY_PLAN);
  while (pendingDecision(table.match)!.kind === 'overwatch') table.give({ type: 'pass' });
  expect(planner.getPlanning().plan).toMatchObject({ choice, stops: [], interrupted: true });
});

test.for([
  ['a crew’s attack go into the save', duelOf, true],
  ['an unscanned enemy’s attack do not, from a person or a bot', careerOf, false],
] as const)('the odds of %s', ([, deal, kept]) => {
  let attack: any;
  const match = firstWith(deal, (decision, { state }, command) => {
    attack = command;
    return command.type === 'attack' && state.units[decision.unit].veil.block !== kept;
  });
  const decision = pendingDecision(match)!;
  const reply = botReply({ bot: 'veteran', pack, state: match.state, decision, seed: `${match.state.decisions}` });
  expect([reply.answer, reply.odds !== undefined]).toEqual([attack, kept]);
  const { table, planner } = planned(match);
  planner.give(match.state, [attack], undefined, ODDS);
  expect(table.match.save.record.at(-1)!.odds).toEqual(kept ? ODDS : undefined);
});

test('T18: a GM sees the stat blocks only after taking the screen, and only until the players are asked', () => {
  const match = playedTo(careerOf('a'), ({ kind }) => kind === 'declare');
  const scene = { pack, state: stateSeenBy(match.state, null) };
  const asked = { scene, decision: pendingDecision(match), botDecision: null, obstacle: null, playing: false };
  expect(seenOf(asked, match.state, 'away')).toMatchObject({ scene, decision: null, handingOver: true });
  const { scene: seen, decision, secret } = seenOf(asked, match.state, 'looking');
  expect([seen.state.units.at(-1)!.spec, secret]).toEqual([match.state.units.at(-1).spec, true]);

  const { table, planner } = planned(match);
  planner.gmLooking.setState(true, true);
  planner.give(match.state, draftOf(seen, decision!, EMPTY_PLAN, null)!.commands);
  expect(planner.gmLooking.getState()).toBe(false);
  expect(seenOf({ ...asked, decision: pendingDecision(table.match) }, match.state, 'looking').scene).toBe(scene);
});
