import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Types } from '../../engine/core/rules';
import { MatchContext, usePlayback, useStoreOf } from '../../store/match/hooks';
import { isStoreOf } from '../../store/match/matchStore';
import { isPlaying } from '../../store/match/playback';
import { closeMatch, useOpenMatch } from '../../store/openMatch';
import { type Course, lessonAt, resumeTutorial, takeStep } from '../../store/tutorial/playLesson';
import { Coach } from './Coach';
import { Rings } from './Rings';

const OPPONENT_BEAT_MS = 700;

/** What a lesson adds to a game's table: `marks` go on the board, and `coach` below it. */
export type LessonPieces = Record<'marks' | 'coach', ReactNode>;

interface TutorialProps<T extends Types> {
  course: Course<T>;
  Table: ComponentType<LessonPieces>;
}

function Lesson<T extends Types>({ course, Table, place }: TutorialProps<T> & { place: number }): ReactNode {
  const store = useStoreOf(course.game);
  const playing = usePlayback(isPlaying);
  const taken = useStore(course.progress.useProgress, ({ step }) => step);
  // The words keep behind the dice, so that they never give away what is about to land.
  const [told, setTold] = useState(taken);
  if (!playing && told !== taken) setTold(taken);
  const step = lessonAt(course, place).steps[taken];
  const silent = !playing && step !== undefined && step.tell === undefined;
  useEffect(() => {
    const timer = silent ? setTimeout(() => takeStep(course, store), OPPONENT_BEAT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [course, store, silent, taken]);
  return (
    <Table
      marks={!playing && <Rings cells={step?.marks ?? []} />}
      coach={<Coach course={course} place={place} at={told} busy={playing || silent} />}
    />
  );
}

/** A game's lessons at its own table, from where they were left. */
export function TutorialScreen<T extends Types>({ course, Table }: TutorialProps<T>): ReactNode {
  const place = useStore(course.progress.useProgress, ({ lesson }) => lesson);
  const store = useOpenMatch();
  useEffect(() => {
    resumeTutorial(course);
    return () => {
      if (useOpenMatch.getState()?.guide) closeMatch();
    };
  }, [course]);
  if (!store?.guide || !isStoreOf(store, course.game)) return null;
  return (
    <MatchContext value={store}>
      <Lesson key={place} course={course} Table={Table} place={place} />
    </MatchContext>
  );
}
