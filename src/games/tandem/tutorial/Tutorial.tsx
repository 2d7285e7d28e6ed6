import type { ReactNode } from 'react';
import type { Tandem } from '../../../engine/tandem/types';
import { AGAINST_A_BOT } from '../../../store/match/seats';
import type { Course } from '../../../store/tutorial/playLesson';
import { type LessonPieces, TutorialScreen } from '../../../ui/tutorial/TutorialScreen';
import { tandem } from '../files/game';
import { startQuickGame } from '../newMatch/start';
import { Table } from '../table/Table';
import { useTableView } from '../table/tableView';
import { LESSONS } from './lessons';
import { progress } from './progress';

const COURSE: Course<Tandem> = {
  game: tandem,
  lessons: LESSONS,
  progress,
  opponent: 'Cobalt',
  playBot: () => startQuickGame(AGAINST_A_BOT),
};

function LessonTable(pieces: LessonPieces): ReactNode {
  return <Table view={useTableView()} {...pieces} />;
}

export default function Tutorial(): ReactNode {
  return <TutorialScreen course={COURSE} Table={LessonTable} />;
}
