import type { ReactNode } from 'react';
import { AimsPanel as Aims } from '../../../ui/lab/aims/AimsPanel';
import { ChangeCards as Changes } from '../../../ui/lab/ChangeCards';
import { Survival } from '../../../ui/lab/Course';
import { Findings } from '../../../ui/lab/Findings';
import { LabScreen } from '../../../ui/lab/LabScreen';
import { summaryCsv } from '../trials/csv';
import { Games } from './Games';
import { Board } from './Board';
import { Invitation } from './Invitation';
import { Mechs, Parts } from './Mechs';
import { useLabRequest } from './open';
import { Overview } from './Overview';
import { labParts } from './parts';
import { type IronsprueLab, lab } from './run';
import { RunVerdict } from './RunVerdict';
import { takeRequest } from './setup';
import { SetupForm } from './SetupForm';

const PANELS = { Changes, Overview, Mechs, Parts, Survival, Board, Aims, Games };

export default function Lab(): ReactNode {
  return (
    <LabScreen
      parts={labParts}
      {...{ lab, useLabRequest, takeRequest }}
      csv={summaryCsv}
      form={<SetupForm />}
      findings={(run) => (
        <Findings<IronsprueLab>
          parts={labParts}
          lab={lab}
          run={run}
          verdict={<RunVerdict run={run} />}
          panels={PANELS}
        />
      )}
      invitation={<Invitation />}
    />
  );
}
