import { Fragment, type ReactNode } from 'react';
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
import { squadPortrait } from './pictures';
import { lab, type OverchargeLab, type PanelProps } from './run';
import { RunVerdict } from './RunVerdict';
import { takeRequest } from './setup';
import { SetupForm } from './SetupForm';
import { Battles, Gear, Mechs } from './Tables';

const PANELS = {
  duel: { Changes, Overview, Mechs, Gear, Survival, Board, Aims, Games },
  sortie: { Changes, Overview, Battles, Mechs, Gear, Survival, Board, Aims, Games },
};

const findings = (run: PanelProps['run']): ReactNode => (
  <Findings<OverchargeLab>
    parts={labParts}
    {...{ lab, run }}
    verdict={<RunVerdict run={run} />}
    panels={PANELS[run.batch.mode]}
  />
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
