import { dealCompany } from '../../src/engine/campaign/company/deal';
import type { State } from '../../src/engine/campaign/model/state';
import type { Campaign } from '../../src/engine/campaign/types';
import { anyOf, seededDice } from '../../src/engine/core/dice';
import type { Types } from '../../src/engine/core/rules';
import { campaign } from '../../src/games/campaign/files/game';
import { holder } from '../../src/games/campaign/files/holder';
import { standardPack } from '../../src/games/campaign/files/standardPack';
import { botAnswer } from '../../src/games/ironsprue/bots/bots';
import { awaitedIn, beginInner, withInner } from '../../src/saves/inner';
import { type Match, newMatch, submit, type Submitted } from '../../src/saves/match';

export const WITHDRAW = { type: 'concede', side: 0, scope: 'match' };

export function accepted<T extends Types>(outcome: Submitted<T>): Match<T> {
  if (outcome.refusal) throw new Error(outcome.refusal.message);
  return outcome.match;
}

export const after = <T extends Types>(match: Match<T>, ...commands: T['command'][]): Match<T> =>
  commands.reduce((now, command) => accepted(submit(now, now.state.decisions, command)), match);

/** The standard operation, or with null a GM's campaign, as it begins. */
export function begun(
  seed = 'story',
  operation: string | null = standardPack.operations[0]!.id,
  pack = standardPack,
): Match<Campaign> {
  const command = {
    type: 'beginCampaign',
    ...dealCompany(pack, seededDice(seed)),
    operation,
    death: true,
  } as const;
  return accepted(newMatch(campaign, pack, command, { id: seed, seed, begunAt: '2030-01-01T00:00:00Z' }));
}

/** A battle after so many more decisions of the `random` bot's. */
export function foughtOn(start: Match<any>, decisions: number): Match<any> {
  let battle = start;
  const dice = seededDice(`${battle.save.seed} bots`);
  for (let left = decisions, decision; left > 0 && (decision = battle.game.rules.pending(battle)); left--)
    battle = after(battle, botAnswer({ name: 'random' }, battle, decision, dice));
  return battle;
}

/** Plays an operation at random until `stop` says so, or to its end. The company withdraws from each battle after a few decisions. */
export function playedOn(start: Match<Campaign>, stop: (state: State) => boolean = () => false, decisions = 12) {
  let match = start;
  const dice = seededDice(`${match.save.seed} players`);
  for (let decision; !stop(match.state) && (decision = campaign.rules.pending(match));) {
    const number = awaitedIn(match);
    if (number === null) match = after(match, anyOf(campaign.rules.options(match, decision), dice));
    else {
      const fought = foughtOn(accepted(beginInner(match)), decisions);
      const battle = holder.conclusion(fought) ? fought : after(fought, WITHDRAW);
      match = after(withInner(match, number, battle.save), holder.conclusion(battle)!);
    }
  }
  return match;
}

/** The first story that comes to its battle `number`, as that is about to be opened. */
export function atBattle(number: number): Match<Campaign> {
  for (let seed = 0; seed < 50; seed++) {
    const match = playedOn(begun(`story ${seed}`), ({ fight }) => fight?.number === number);
    if (match.state.fight) return match;
  }
  throw new Error(`No story came to battle ${number}.`);
}
