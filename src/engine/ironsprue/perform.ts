import { answer, answerRefusal } from './flow/commands';
import { advance, pendingDecision } from './flow/decision';
import { beginMatch, concede, matchRefusal } from './flow/match';
import { soleAnswer } from './flow/options';
import type { CommandOf } from './model/commands';
import { performerOf } from '../core/flow';
import { refuse } from '../core/refusal';
import { emit } from './scene';
import type { Ironsprue } from './types';
import { battleRefusal, beginBattle } from './battle/begin';

export const { refusalOf, perform, run } = performerOf<Ironsprue, CommandOf<'beginMatch' | 'beginBattle'>>({
  emit,
  isBegin: (command) => command.type === 'beginMatch' || command.type === 'beginBattle',
  beginRefusal(scene, command) {
    if (scene.state.phase !== 'unbegun') return refuse('begun', 'J1', 'The match has already begun.');
    return command.type === 'beginMatch'
      ? matchRefusal(scene, command)
      : battleRefusal(scene.pack, command.setup, command.map);
  },
  begin: (play, command) => (command.type === 'beginMatch' ? beginMatch(play, command) : beginBattle(play, command)),
  noMatch: refuse('noMatch', 'J1', 'No match is in progress.'),
  concede,
  settle: ({ state }) => state.phase === 'over',
  pending: pendingDecision,
  soleAnswer,
  answerRefusal,
  answer,
  advance,
});
