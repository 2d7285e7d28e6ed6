import type { GameEvent } from '../../../../engine/overcharge/model/events';
import { battleOf, bodyOf, unitOf } from '../../../../engine/overcharge/model/state';
import { actorOf, partyOf } from './parties';
import type { Moment, Played } from './played';

/** Counts turns, what their AP bought, Heat and repairs. */
export function tallyTurns(game: Played, { state, at }: Moment, event: GameEvent): void {
  const turn = game.turns.at(-1);
  switch (event.type) {
    case 'turnBegan': {
      const { id, stunned } = bodyOf(state, unitOf(state, event.unit));
      const start = { character: event.unit, round: battleOf(state).round, at, ap: event.ap, unspent: 0, stunned };
      return void game.turns.push({ ...actorOf(state, id), ...start, overcharged: false, dealt: 0, ms: null });
    }
    case 'turnEnded':
      if (turn) turn.unspent = turn.ap;
      return;
    case 'overcharged':
      if (turn) [turn.overcharged, turn.ap] = [true, turn.ap + event.ap];
      return;
    case 'acted':
      if (turn) turn.ap -= event.ap;
      return void game.spendings.push({
        ...actorOf(state, event.unit),
        action: event.action,
        item: event.item,
        ap: event.ap,
      });
    case 'reacted':
      return void game.spendings.push({ ...actorOf(state, event.unit), action: 'reaction', item: null, ap: event.ap });
    case 'attackBegan':
      // A Reaction does not name its weapon until now.
      return void Object.assign(game.spendings.at(-1) ?? {}, { item: event.weapon });
    case 'heatChanged':
      return void game.heat.push({ ...partyOf(state, event.unit), cause: event.cause, amount: event.amount });
    case 'hpRepaired':
    case 'gearRepaired':
    case 'rebuilt':
      game.repairs += [event.by].flat().length;
      return;
    default:
  }
}
