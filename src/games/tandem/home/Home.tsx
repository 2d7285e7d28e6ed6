import type { ReactNode } from 'react';
import { CampaignLink } from '../../../ui/home/CampaignLink';
import { HomePage, type HomeProps, TutorialLink } from '../../../ui/home/HomePage';
import { PackInUse } from '../../../ui/home/PackInUse';
import { chooseMode } from '../newMatch/matchForm';
import { startQuickGame } from '../newMatch/start';
import { startOver, useProgress } from '../tutorial/progress';
import { packStore } from '../workshop/packs';
import { CAREER_MARK } from '../words/progress';
import { Hangar } from './Hangar';

export default function Home({ shelf, children }: HomeProps): ReactNode {
  const progress = useProgress();
  return (
    <HomePage
      name="Tandem"
      lead="Every mech has a crew of two, and each says how fast they will act before anyone does. Go first, or hit hardest."
      onQuickGame={startQuickGame}
      onNewMatch={() => chooseMode('duel')}
      shelf={shelf}
      picture={<Hangar />}
    >
      <CampaignLink
        system="tandem"
        noun="career"
        note="Written missions, against the GM"
        mark={CAREER_MARK}
        onNew={() => chooseMode('career')}
      />
      <TutorialLink progress={progress} length="Three short lessons" onStartOver={startOver} />
      <PackInUse store={packStore} />
      {children}
    </HomePage>
  );
}
