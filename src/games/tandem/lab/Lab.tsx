import type { ReactNode } from 'react';
import { addressOf } from '../../../store/screen';
import { AimsPanel as Aims } from '../../../ui/lab/aims/AimsPanel';
import { ChangeCards as Changes } from '../../../ui/lab/ChangeCards';
import { Survival } from '../../../ui/lab/Course';
import { Findings } from '../../../ui/lab/Findings';
import { LabInvitation } from '../../../ui/lab/LabInvitation';
import { LabScreen } from '../../../ui/lab/LabScreen';
import { standardPack } from '../files/standardPack';
import { summaryCsv } from '../trials/csv';
import { Board } from './Board';
import { Games } from './Games';
import { useLabRequest } from './open';
import { Overview } from './Overview';
import { labParts } from './parts';
import { chassisPortrait, enemyPortrait } from './pictures';
import { lab, type PanelProps, type TandemLab } from './run';
import { RunVerdict } from './RunVerdict';
import { takeRequest } from './setup';
import { SetupForm } from './SetupForm';
import { Mechs, Missions, Orders } from './Tables';

const PANELS = {
  duel: { Changes, Overview, Mechs, Orders, Survival, Board, Aims, Games },
  career: { Changes, Overview, Missions, Mechs, Orders, Survival, Board, Aims, Games },
};

const findings = (run: PanelProps['run']): ReactNode => (
  <Findings<TandemLab>
    parts={labParts}
    {...{ lab, run }}
    verdict={<RunVerdict run={run} />}
    panels={PANELS[run.batch.mode]}
  />
);

function Invitation(): ReactNode {
  const lineUp = (
    <>
      {chassisPortrait(standardPack, 'bear', 0)}
      {chassisPortrait(standardPack, 'cheetah', 0)}
      {chassisPortrait(standardPack, 'chameleon', 1)}
      {enemyPortrait(standardPack, 'warden')}
    </>
  );
  return (
    <LabInvitation lineUp={lineUp}>
      For one click, use <b>Test in the Lab</b> on the <a href={addressOf('bench')}>bench</a>, or start from a pack or a
      map in the <a href={addressOf('workshop')}>workshop</a>. Careers here show the enemies and missions that a player
      has yet to meet.
    </LabInvitation>
  );
}

export default function Lab(): ReactNode {
  const batches = { lab, useLabRequest, takeRequest, findings };
  return <LabScreen parts={labParts} {...batches} csv={summaryCsv} form={<SetupForm />} invitation={<Invitation />} />;
}
