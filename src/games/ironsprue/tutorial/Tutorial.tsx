import { type ReactNode, useEffect, useState } from 'react';
import type { Hex } from '../../../engine/core/hex';
import { MatchContext } from '../../../store/match/hooks';
import { closeMatch, useOpenMatch } from '../../../store/openMatch';
import { useTableView } from '../table/tableView';
import { useProgress } from './progress';
import { lessonAt, resumeTutorial, takeStep } from './playLesson';
import { centreOf } from '../board/layout';
import { Table } from '../table/Table';
import { Coach } from './Coach';
import styles from './rings.module.css';

const OPPONENT_BEAT_MS = 700;

function Rings({ hexes }: { hexes: readonly Hex[] }): ReactNode {
  return hexes.map((hex, index) => {
    const { x, y } = centreOf(hex);
    return (
      <g key={hex} className={styles.ring} data-ring={hex} transform={`translate(${x} ${y})`}>
        <circle className={styles.ripple} r={30} />
        <circle className={styles.edge} r={30} />
        <circle r={30} />
        {hexes.length > 1 && <text y={9}>{index + 1}</text>}
      </g>
    );
  });
}

function LessonTable({ place }: { place: number }): ReactNode {
  const view = useTableView();
  const { store } = view;
  const taken = useProgress(({ step }) => step);
  // The words keep behind the dice, so that they never give away what is about to land.
  const [told, setTold] = useState(taken);
  if (!view.playing && told !== taken) setTold(taken);
  const step = lessonAt(place).steps[taken];
  const silent = !view.playing && step !== undefined && step.tell === undefined;
  useEffect(() => {
    const timer = silent ? setTimeout(() => takeStep(store), OPPONENT_BEAT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [store, silent, taken]);
  return (
    <Table
      view={view}
      marks={!view.playing && <Rings hexes={step?.marks ?? []} />}
      coach={<Coach place={place} at={told} busy={view.playing || silent} />}
    />
  );
}

export default function Tutorial(): ReactNode {
  const place = useProgress(({ lesson }) => lesson);
  const store = useOpenMatch();
  useEffect(() => {
    resumeTutorial();
    return () => {
      if (useOpenMatch.getState()?.guide) closeMatch();
    };
  }, []);
  return (
    store?.guide && (
      <MatchContext value={store}>
        <LessonTable key={place} place={place} />
      </MatchContext>
    )
  );
}
