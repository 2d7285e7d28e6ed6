import type { ReactNode } from 'react';
import { missionTitle } from '../../../engine/campaign/model/lookup';
import { heldNow } from '../../../engine/campaign/reserves/held';
import { Go } from '../table/Go';
import { Page } from '../table/Page';
import { useStory } from '../table/story';
import { Stock } from './growth/Stock';
import { Loadouts } from './Loadouts';
import { Scouted } from './Scouted';

export default function PreparationPage(): ReactNode {
  const { state } = useStory().scene;
  const text = [
    state.briefing?.goal,
    'The mechs are fuelled and the bags are packed. Change what you like, or go as you are.',
  ];
  return (
    <Page
      wide
      drawing={state.briefing?.drawing}
      kicker={missionTitle(state)}
      title="Preparation"
      text={[text.filter(Boolean).join(' ')]}
      actions={<Go commands={[{ type: 'goOn' }]}>{heldNow(state).length > 0 ? 'On to the reserves' : 'Set out'}</Go>}
    >
      <Loadouts />
      <Stock />
      <Scouted />
    </Page>
  );
}
