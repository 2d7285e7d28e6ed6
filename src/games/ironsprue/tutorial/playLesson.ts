import { present } from '../../../engine/core/inconsistency';
import type { Ironsprue } from '../../../engine/ironsprue/types';
import { give } from '../../../store/match/commands';
import type { MatchStore } from '../../../store/match/matchStore';
import { openGuided } from '../../../store/openMatch';
import { answerFor, fits, type Lesson, lessonMatch, objectionTo, scriptedDice, stepsTaken } from './lesson';
import { LESSONS } from './lessons';
import { setProgress, useProgress } from './progress';

export const lessonAt = (place: number): Lesson => present(LESSONS[place], 'such lesson');

export function openLesson(place: number, taken = 0): void {
  const { steps } = lessonAt(place);
  const store = openGuided(lessonMatch(lessonAt(place), taken), {
    objection(match, commands) {
      const due = steps.slice(stepsTaken(match));
      const stray = commands.findIndex((command, index) => !due[index] || !fits(due[index], command));
      return stray < 0 ? null : objectionTo(due[0]);
    },
    dice: (match) => scriptedDice(steps[stepsTaken(match)]?.rolls),
  });
  const noteProgress = (): void => {
    const step = stepsTaken(store.getState().match);
    const finished = useProgress.getState().finished || (place === LESSONS.length - 1 && step === steps.length);
    setProgress({ lesson: place, step, finished });
  };
  noteProgress();
  store.subscribe(({ match }, before) => match !== before.match && noteProgress());
}

/** Opens the step at which the tutorial was left. What was stored may be from a release with other lessons. */
export function resumeTutorial(): void {
  const { lesson, step } = useProgress.getState();
  const known = LESSONS[lesson];
  if (known && step <= known.steps.length) openLesson(lesson, step);
  else openLesson(0);
}

/** Takes the step that is due: for the opponent, or for a learner who asks to be shown. */
export function takeStep(store: MatchStore<Ironsprue>): void {
  const { match } = store.getState();
  const due = lessonAt(useProgress.getState().lesson).steps[stepsTaken(match)];
  if (due) give(store, match.state.decisions, [answerFor(match, due)]);
}
