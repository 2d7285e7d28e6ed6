import { present } from '../../engine/core/inconsistency';
import type { Types } from '../../engine/core/rules';
import type { Game } from '../../saves/game';
import type { Match } from '../../saves/match';
import { give } from '../match/commands';
import type { MatchStore } from '../match/matchStore';
import { openGuided } from '../openMatch';
import { answerFor, fits, type LessonOf, objectionTo, playScript, scriptedDice } from './lesson';
import type { TutorialProgress } from './progress';

/** One game's tutorial. */
export interface Course<T extends Types> {
  game: Game<T>;
  /** `stage` makes the match as the lesson begins. */
  lessons: readonly (LessonOf<T> & { stage(): Match<T> })[];
  progress: TutorialProgress;
  /** The name of the side that the tutor plays. */
  opponent: string;
  /** Where the last lesson leads. */
  playBot(): void;
  /** What that is called, if it is not "Play a bot". */
  playLabel?: string;
}

export const lessonAt = <T extends Types>({ lessons }: Course<T>, place: number): Course<T>['lessons'][number] =>
  present(lessons[place], 'such lesson');

export function openLesson<T extends Types>(course: Course<T>, place: number, taken = 0): void {
  const { useProgress, setProgress } = course.progress;
  const lesson = lessonAt(course, place);
  const { steps } = lesson;
  const staged = lesson.stage();
  // Each later command of the record is one step, so an undo goes back a step too.
  const stepsTaken = ({ save }: Match<T>): number => save.record.length - staged.save.record.length;
  const store = openGuided(playScript(staged, steps.slice(0, taken)), {
    objection(match, commands) {
      const due = steps.slice(stepsTaken(match));
      const stray = commands.findIndex((command, index) => !due[index] || !fits(due[index], command));
      return stray < 0 ? null : objectionTo(due[0], course.opponent);
    },
    dice: (match) => scriptedDice(steps[stepsTaken(match)]?.rolls),
  });
  const noteProgress = (): void => {
    const step = stepsTaken(store.getState().match);
    const finished = useProgress.getState().finished || (place === course.lessons.length - 1 && step === steps.length);
    setProgress({ lesson: place, step, finished });
  };
  noteProgress();
  store.subscribe(({ match }, before) => match !== before.match && noteProgress());
}

/** Opens the step at which the tutorial was left. What was stored may be from a release with other lessons. */
export function resumeTutorial<T extends Types>(course: Course<T>): void {
  const { lesson, step } = course.progress.useProgress.getState();
  const known = course.lessons[lesson];
  if (known && step <= known.steps.length) openLesson(course, lesson, step);
  else openLesson(course, 0);
}

/** Takes the step that is due: for the opponent, or for a learner who asks to be shown. */
export function takeStep<T extends Types>(course: Course<T>, store: MatchStore<T>): void {
  const { match } = store.getState();
  const { lesson, step } = course.progress.useProgress.getState();
  const due = lessonAt(course, lesson).steps[step];
  if (due) give(store, match.state.decisions, [answerFor(match, due)]);
}
