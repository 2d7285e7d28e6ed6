import { answer, answerRefusal } from './flow/commands';
import { advance, pendingDecision } from './flow/decision';
import { beginMatch, concede, matchRefusal } from './flow/match';
import { soleAnswer } from './flow/options';
import type { CommandOf } from './model/commands';
import { performerOf } from '../core/flow';
import { refuse } from '../core/refusal';
import { emit } from './scene';
import type { Ironsprue } from './types';

export const { refusalOf, perform, run } = performerOf<Ironsprue, CommandOf<'beginMatch'>>({
  emit,
  isBegin: (command) => command.type === 'beginMatch',
  beginRefusal: (scene, command) =>
    scene.state.phase === 'unbegun'
      ? matchRefusal(scene, command)
      : refuse('begun', 'J1', 'The match has already begun.'),
  begin: beginMatch,
  noMatch: refuse('noMatch', 'J1', 'No match is in progress.'),
  concede,
  settle: ({ state }) => state.phase === 'over',
  pending: pendingDecision,
  soleAnswer,
  answerRefusal,
  answer,
  advance,
});
