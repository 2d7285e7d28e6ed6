import { type ReactNode, useEffect } from 'react';
import type { Types } from '../../engine/core/rules';
import { useStoreOf } from '../../store/match/hooks';
import { withVerb } from '../../store/tutorial/lesson';
import { type Course, lessonAt, openLesson, takeStep } from '../../store/tutorial/playLesson';
import { Button } from '../kit/Button';
import { useInput, VERBS } from '../kit/input';
import styles from './coach.module.css';

interface CoachProps<T extends Types> {
  course: Course<T>;
  place: number;
  /** The step to speak of. After the last comes the moral. */
  at: number;
  /** Dice are landing, or the opponent is about to answer. */
  busy: boolean;
}

const withButtonNames = (task: string): ReactNode =>
  task.split('*').map((words, index) => (index % 2 === 1 ? <b key={index}>{words}</b> : words));

/** Brings the panel's button of this name into sight whenever it arrives or is moved. Returns the way to stop. */
function reveal(name: string): () => void {
  let shownAt: number | undefined;
  const look = (): void => {
    const button = [...document.querySelectorAll('[data-panel-body] :is(button, [role="button"])')].find(
      (each) => (each.getAttribute('aria-label') ?? each.firstChild?.textContent?.trim()) === name,
    );
    const at = button && Math.round(button.getBoundingClientRect().y + scrollY);
    if (at !== shownAt) button?.scrollIntoView({ block: 'nearest' });
    shownAt = at;
  };
  const observer = new MutationObserver(look);
  observer.observe(document.body, { childList: true, subtree: true });
  look();
  return () => observer.disconnect();
}

/** What the card's one button does. */
function useWayOn<T extends Types>(
  course: Course<T>,
  place: number,
  at: number,
): { label: string; run: () => void; main: boolean } {
  const store = useStoreOf(course.game);
  const step = lessonAt(course, place).steps[at];
  if (step) {
    const watched = step.tell !== undefined && step.task === undefined;
    return { label: watched ? 'Watch' : 'Show me', run: () => takeStep(course, store), main: watched };
  }
  return place + 1 < course.lessons.length
    ? { label: 'Next lesson', run: () => openLesson(course, place + 1), main: true }
    : { label: course.playLabel ?? 'Play a bot', run: () => course.playBot(), main: true };
}

/** The card below the board: what to know, what to do, and the way to every lesson. */
export function Coach<T extends Types>({ course, place, at, busy }: CoachProps<T>): ReactNode {
  const { title, steps, moral } = lessonAt(course, place);
  const step = steps[at];
  const verb = VERBS[useInput()];
  const tell = withVerb(verb, step ? (steps.slice(0, at + 1).findLast((each) => each.tell)?.tell ?? '') : moral);
  const task = step?.task && withVerb(verb, step.task);
  const { label, run, main } = useWayOn(course, place, at);
  // On a phone, what a step speaks of is at the top of the page.
  useEffect(() => {
    scrollTo(0, 0);
    const asked = step?.task?.split('*')[1];
    return asked ? reveal(asked) : undefined;
  }, [step]);
  return (
    <section className={styles.coach} aria-label="Lesson" data-step={at}>
      <header>
        <h2>{title}</h2>
        <nav aria-label="Lessons">
          {course.lessons.map((lesson, index) => (
            <button
              key={lesson.title}
              type="button"
              title={lesson.title}
              aria-label={`Lesson ${index + 1}: ${lesson.title}`}
              aria-current={index === place}
              onClick={() => openLesson(course, index)}
            >
              {index + 1}
            </button>
          ))}
        </nav>
        <progress aria-label="Steps taken" value={at} max={steps.length} />
      </header>
      <div aria-live="polite">
        {/* A translator may have this text, which is only ever replaced whole. */}
        <p key={tell} translate="yes">
          {tell}
        </p>
        {task && (
          <p key={task} className={styles.task} translate="yes">
            {withButtonNames(task)}
          </p>
        )}
      </div>
      <Button
        primary={main}
        side={main ? 0 : undefined}
        aria-disabled={busy}
        onClick={({ detail }) => !busy && detail < 2 && run()}
      >
        {label}
      </Button>
    </section>
  );
}
