import { present } from '../../../engine/core/inconsistency';
import { give, openGuided, useMatch } from '../../../store/match';
import { answerFor, fits, type Lesson, lessonMatch, scriptedDice, type Step, stepsTaken, withVerb } from './lesson';
import { LESSONS } from './lessons';
import { useProgress } from './progress';

export const lessonAt = (place: number): Lesson => present(LESSONS[place], 'such lesson');

function objectionTo(step: Step | undefined): string {
  if (!step) return 'This lesson is over. Go on from the card below the board.';
  return step.task ? `Not in this lesson. ${withVerb('pick', step.task).replaceAll('*', '')}` : 'It is Cobalt’s turn.';
}

export function openLesson(place: number, taken = 0): void {
  const { steps } = lessonAt(place);
  useProgress.setState({ lesson: place, step: taken });
  openGuided(lessonMatch(lessonAt(place), taken), {
    objection(match, commands) {
      const due = steps.slice(stepsTaken(match));
      const stray = commands.findIndex((command, index) => !due[index] || !fits(due[index], command));
      return stray < 0 ? null : objectionTo(due[0]);
    },
    dice: (match) => scriptedDice(steps[stepsTaken(match)]?.rolls),
  });
}

/** Opens the step at which the tutorial was left. What was stored may be from a release with other lessons. */
export function resumeTutorial(): void {
  const { lesson, step } = useProgress.getState();
  const known = LESSONS[lesson];
  if (known && step <= known.steps.length) openLesson(lesson, step);
  else openLesson(0);
}

/** Takes the step that is due: for the opponent, or for a learner who asks to be shown. */
export function takeStep(): void {
  const { open, guide } = useMatch.getState();
  const { lesson, step } = useProgress.getState();
  const due = lessonAt(lesson).steps[step];
  if (open && guide && due) give(open.match.state.decisions, [answerFor(open.match, due)]);
}

useMatch.subscribe(({ open, guide }, before) => {
  if (!open || !guide || open === before.open) return;
  const step = stepsTaken(open.match);
  useProgress.setState(({ lesson, finished }) => ({
    step,
    finished: finished || (lesson === LESSONS.length - 1 && step === lessonAt(lesson).steps.length),
  }));
});
