import type { ReactNode } from 'react';
import { addressOf } from '../../../store/screen';
import { AimsCard } from '../../../ui/lab/AimsCard';
import { Findings } from '../../../ui/lab/Findings';
import { LabInvitation } from '../../../ui/lab/LabInvitation';
import { LabScreen } from '../../../ui/lab/LabScreen';
import { standardPack } from '../files/standardPack';
import { AIMS_ARE_FOR, suitsAims } from '../trials/aims';
import { summaryCsv } from '../trials/csv';
import { Board } from './Board';
import { Changes } from './Changes';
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

const Aims = ({ run: { batch }, results }: PanelProps): ReactNode => (
  <AimsCard aims={results.aims} suited={suitsAims(batch, results)} setFor={AIMS_ARE_FOR[batch.mode]} />
);

const PANELS = {
  duel: { Changes, Overview, Mechs, Orders, Board, Aims, Games },
  career: { Changes, Overview, Missions, Mechs, Orders, Board, Aims, Games },
};

const findings = (run: PanelProps['run']): ReactNode => (
  <Findings<TandemLab> {...{ lab, run }} verdict={<RunVerdict run={run} />} panels={PANELS[run.batch.mode]} />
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
