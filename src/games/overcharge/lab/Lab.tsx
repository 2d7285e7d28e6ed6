import { Fragment, type ReactNode } from 'react';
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
import { squadPortrait } from './pictures';
import { lab, type OverchargeLab, type PanelProps } from './run';
import { RunVerdict } from './RunVerdict';
import { takeRequest } from './setup';
import { SetupForm } from './SetupForm';
import { Battles, Gear, Mechs } from './Tables';

function Aims({ run, results }: PanelProps): ReactNode {
  return <AimsCard aims={results.aims} suited={suitsAims(run.batch, results)} setFor={AIMS_ARE_FOR[run.batch.mode]} />;
}

const PANELS = {
  duel: { Changes, Overview, Mechs, Gear, Board, Aims, Games },
  sortie: { Changes, Overview, Battles, Mechs, Gear, Board, Aims, Games },
};

const findings = (run: PanelProps['run']): ReactNode => (
  <Findings<OverchargeLab> {...{ lab, run }} verdict={<RunVerdict run={run} />} panels={PANELS[run.batch.mode]} />
);

export default function Lab(): ReactNode {
  const lineUp = standardPack.squads
    .slice(0, 4)
    .map((squad, at) => <Fragment key={squad.id}>{squadPortrait(standardPack, squad, at < 2 ? 0 : 1)}</Fragment>);
  const invitation = (
    <LabInvitation lineUp={lineUp}>
      A squad on the <a href={addressOf('bench')}>bench</a> comes here by <b>Test in the Lab</b>, and a changed pack or
      map from the <a href={addressOf('workshop')}>workshop</a>. Sorties show battles that a player has yet to meet.
    </LabInvitation>
  );
  return (
    <LabScreen
      parts={labParts}
      {...{ lab, useLabRequest, takeRequest, findings, invitation }}
      csv={summaryCsv}
      form={<SetupForm />}
    />
  );
}
