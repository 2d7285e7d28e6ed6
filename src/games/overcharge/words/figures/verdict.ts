import { opponent } from '../../../../engine/core/sides';
import { capitalise } from '../../../../engine/core/text';
import { battleOf, SQUAD } from '../../../../engine/overcharge/model/state';
import { counted } from '../../../../saves/words';
import { sideName } from '../names';
import { battleOutcome } from '../progress';
import type { Played } from './played';

/** Who won one duel or battle. */
export function headlineOf({ state, result }: Played): string {
  if (state.mode === 'sortie')
    return !result ? 'Still in play' : result.winner === SQUAD ? 'Battle won' : 'Battle lost';
  if (!result) return `Still in play, at ${battleOf(state).score.join(' : ')}`;
  return result.winner === null ? 'A drawn duel' : `${sideName(state, result.winner)} wins`;
}

/** Why. Null until it has ended. */
export function reasonOf({ state, result, index }: Played): string | null {
  if (!result) return null;
  const [winner, ending] = [result.winner ?? 0, state.battleResults[index]];
  const loser = opponent(winner);
  if (result.reason === 'conceded') return `${sideName(state, loser)} conceded`;
  if (ending) return capitalise(battleOutcome(ending));
  const { score } = battleOf(state);
  const points = counted(score[winner], 'point');
  if (result.reason === 'routed') return `${sideName(state, loser)} was routed, at ${score.join(' : ')}`;
  if (result.reason === 'score') return `${points} to ${score[loser]}`;
  return `${points} each, and ${result.reason === 'draw' ? 'equal shares' : 'the greater share'} of HP left`;
}
