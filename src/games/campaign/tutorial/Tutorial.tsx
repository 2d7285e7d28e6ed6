import type { ReactNode } from 'react';
import type { Campaign } from '../../../engine/campaign/types';
import type { Course } from '../../../store/tutorial/playLesson';
import { TutorialScreen } from '../../../ui/tutorial/TutorialScreen';
import { campaign } from '../files/game';
import { startDealt } from '../start';
import { Table } from '../table/Table';
import { withPlayablePack } from '../workshop/packs';
import { LESSONS } from './lessons';
import { progress } from './progress';

const COURSE: Course<Campaign> = {
  game: campaign,
  lessons: LESSONS,
  progress,
  opponent: 'the story',
  playBot: () => withPlayablePack((pack) => startDealt(pack)),
  playLabel: 'Play a story',
};

export default function Tutorial(): ReactNode {
  return <TutorialScreen course={COURSE} Table={Table} />;
}
