import type { ReactNode } from 'react';
import type { Overcharge } from '../../../engine/overcharge/types';
import { AGAINST_A_BOT } from '../../../store/match/seats';
import type { Course } from '../../../store/tutorial/playLesson';
import { type LessonPieces, TutorialScreen } from '../../../ui/tutorial/TutorialScreen';
import { overcharge } from '../files/game';
import { startQuickGame } from '../newMatch/start';
import { Table } from '../table/Table';
import { useTableView } from '../table/tableView';
import { LESSONS } from './lessons';
import { progress } from './progress';

const COURSE: Course<Overcharge> = {
  game: overcharge,
  lessons: LESSONS,
  progress,
  opponent: 'Cobalt',
  playBot: () => startQuickGame(AGAINST_A_BOT),
};

const LessonTable = (pieces: LessonPieces): ReactNode => <Table view={useTableView()} {...pieces} />;

export default function Tutorial(): ReactNode {
  return <TutorialScreen course={COURSE} Table={LessonTable} />;
}
