import type { ReactNode } from 'react';
import { AimsCard } from '../../../ui/lab/AimsCard';
import { Findings } from '../../../ui/lab/Findings';
import { LabScreen } from '../../../ui/lab/LabScreen';
import { GAMES_FOR_AIMS, suitsAims } from '../trials/aims';
import { summaryCsv } from '../trials/csv';
import { Changes } from './Changes';
import { Games } from './Games';
import { Board } from './Board';
import { Invitation } from './Invitation';
import { Mechs, Parts } from './Mechs';
import { useLabRequest } from './open';
import { Overview } from './Overview';
import { labParts } from './parts';
import { type IronsprueLab, lab, type PanelProps } from './run';
import { RunVerdict } from './RunVerdict';
import { takeRequest } from './setup';
import { SetupForm } from './SetupForm';

const SET_FOR = `${GAMES_FOR_AIMS.toLocaleString('en-GB')} or more Veteran games on the zoned maps, with the kits or random builds`;

const Aims = ({ run, results }: PanelProps): ReactNode => (
  <AimsCard aims={results.aims} suited={suitsAims(run.batch, results)} setFor={SET_FOR} />
);

const PANELS = { Changes, Overview, Mechs, Parts, Board, Aims, Games };

export default function Lab(): ReactNode {
  return (
    <LabScreen
      parts={labParts}
      {...{ lab, useLabRequest, takeRequest }}
      csv={summaryCsv}
      form={<SetupForm />}
      findings={(run) => (
        <Findings<IronsprueLab> lab={lab} run={run} verdict={<RunVerdict run={run} />} panels={PANELS} />
      )}
      invitation={<Invitation />}
    />
  );
}
