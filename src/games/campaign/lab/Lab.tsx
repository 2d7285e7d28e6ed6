import type { ReactNode } from 'react';
import { addressOf } from '../../../store/screen';
import type { BatchViews } from '../../../ui/lab/Findings';
import { LabFrame } from '../../../ui/lab/LabFrame';
import { LabInvitation } from '../../../ui/lab/LabInvitation';
import { editsBy, VerdictCard } from '../../../ui/lab/VerdictCard';
import { Character } from '../art/Character';
import { packFormat } from '../files/packFormat';
import { standardPack } from '../files/standardPack';
import { campaignTrials } from '../trials/trials';
import { packEditor } from '../workshop/packEditor';
import { packStore } from '../workshop/packs';
import { Games } from './Games';
import { useLabRequest } from './open';
import { Overview, Reserves, Scenes } from './Panels';
import { type CampaignLab, lab } from './run';
import { takeRequest } from './setup';
import { SetupForm } from './SetupForm';
import { verdictOf } from './verdict';

const editsIn = editsBy(packFormat);
const parts = { trials: campaignTrials, packStore, packEditor };

const views: BatchViews<CampaignLab> = {
  RunVerdict: ({ run }) => (
    <VerdictCard run={run} verdict={verdictOf(run)} edits={editsIn(run.batch)} untriedHint="Choose that operation." />
  ),
  panelsFor: () => ({ Overview, Scenes, Reserves }),
  Games,
};

function Invitation(): ReactNode {
  const cast = standardPack.operations.flatMap(({ characters }) => characters).slice(0, 4);
  return (
    <LabInvitation
      lineUp={cast.map(({ id, drawing = id }) => (
        <Character key={id} who={drawing} />
      ))}
    >
      Each game is a whole operation, with a company dealt afresh. Write or change one in the{' '}
      <a href={addressOf('workshop')}>workshop</a>, and see here where it goes.
    </LabInvitation>
  );
}

export default function Lab(): ReactNode {
  return <LabFrame {...{ parts, lab, views, useLabRequest, takeRequest, Invitation }} Form={SetupForm} />;
}
