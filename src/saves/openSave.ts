import type { Types } from '../engine/core/rules';
import type { Game } from './game';
import { Inconsistency } from '../engine/core/inconsistency';
import { faulty } from './badFile';
import type { Match } from './match';
import { packOf, type Save } from './save';

/** Folds a save's events. No command is run again and no rule is asked, so the game is what it was when it was played. */
export function openSave<T extends Types>(game: Game<T>, save: Save<T>, within = ''): Match<T> {
  const match = { game, pack: packOf(game, save), state: game.rules.empty(), save };
  let place = '';
  try {
    for (const [index, { decision, events }] of save.record.entries()) {
      place = `record[${index}]`;
      if (decision !== index)
        throw new Inconsistency(
          `decision ${index} should be here, not ${decision}: an entry is missing or out of order`,
        );
      for (const [at, event] of events.entries()) {
        place = `record[${index}].events[${at}]`;
        if (event.type === 'reseeded' && (events[at + 1] ?? event).type !== 'reseeded')
          throw new Inconsistency('the dice are reseeded in the middle of a decision');
        game.rules.evolve(match.state, event);
        game.telling.checkEvent?.(match, event);
      }
      place = `record[${index}]`;
      if (match.state.decisions !== index + 1) throw new Inconsistency('an entry must hold exactly one decision');
      game.telling.checkEntry(match);
    }
    game.telling.checkEnd(match);
    const { holder } = game;
    let last = 0;
    for (const [index, { number, save: inner }] of (save.inner ?? []).entries()) {
      place = `inner[${index}]`;
      if (!holder || number <= last || number > holder.count(match.state))
        throw new Inconsistency(`number ${number} is out of order, or the record has no such ${holder?.words.inner}`);
      last = number;
      openSave(holder.game, inner, `${place}.save.`);
    }
  } catch (error) {
    if (!(error instanceof Inconsistency)) throw error;
    throw faulty('saved game', [`At ${within}${place}: ${error.message}.`]);
  }
  return match;
}
