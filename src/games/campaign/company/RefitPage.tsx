import type { ReactNode } from 'react';
import { missionTitle } from '../../../engine/campaign/model/lookup';
import { Go } from '../table/Go';
import { Page } from '../table/Page';
import { useStory } from '../table/story';
import { Stock } from './growth/Stock';
import { Loadouts } from './Loadouts';
import { Scouted } from './Scouted';

const TEXT = [
  'There is time to get at the stock and repack. A new part takes on the damage of the one that it replaces.',
];

export default function RefitPage(): ReactNode {
  const { state } = useStory().scene;
  return (
    <Page
      wide
      drawing={(state.scene ?? state.plan)?.drawing}
      kicker={missionTitle(state)}
      title="A chance to refit"
      text={TEXT}
      actions={<Go commands={[{ type: 'goOn' }]}>Go on</Go>}
    >
      <Loadouts />
      <Stock />
      <Scouted />
    </Page>
  );
}
