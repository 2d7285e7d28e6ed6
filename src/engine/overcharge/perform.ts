import { performerOf } from '../core/flow';
import { refuse } from '../core/refusal';
import { opponent } from '../core/sides';
import { advance, settleBattle } from './flow/advance';
import { answer, answerRefusal } from './flow/answers';
import { type Begin, begin, beginRefusal } from './flow/begin';
import { pendingDecision } from './flow/decision';
import { soleAnswer } from './flow/options';
import { emit } from './scene';
import type { Overcharge } from './types';

export const { refusalOf, perform, run } = performerOf<Overcharge, Begin>({
  emit,
  isBegin: (command) => command.type === 'beginDuel' || command.type === 'beginSortie',
  beginRefusal,
  begin,
  noMatch: refuse('noGame', 'O34', 'No game is in progress.'),
  concede: (play, { side }) => emit(play, { type: 'matchEnded', winner: opponent(side), cause: 'conceded' }),
  settle(play) {
    settleBattle(play);
    return play.state.result !== null;
  },
  pending: pendingDecision,
  soleAnswer,
  answerRefusal,
  answer,
  advance,
});
