import type { ReactNode } from 'react';
import { CampaignLink } from '../../../ui/home/CampaignLink';
import { HomePage, type HomeProps, TutorialLink } from '../../../ui/home/HomePage';
import { PackInUse } from '../../../ui/home/PackInUse';
import { chooseMode } from '../newMatch/matchForm';
import { startQuickGame } from '../newMatch/start';
import { progress } from '../tutorial/progress';
import { SORTIE_MARK } from '../words/progress';
import { packStore } from '../workshop/packs';
import { Frames } from './Frames';

export default function Home({ shelf, children }: HomeProps): ReactNode {
  const lessons = progress.useProgress();
  return (
    <HomePage
      name="Overcharge"
      lead="Three action points a turn, and every attack hits. Take a fourth, if your reactor can stand it."
      onQuickGame={startQuickGame}
      shelf={shelf}
      picture={<Frames />}
      onNewMatch={() => chooseMode('duel')}
    >
      <CampaignLink
        system="overcharge"
        noun="sortie"
        note="Battles against the GM"
        mark={SORTIE_MARK}
        onNew={() => chooseMode('sortie')}
      />
      <TutorialLink progress={lessons} length="Three short lessons" onStartOver={progress.startOver} />
      <PackInUse store={packStore} />
      {children}
    </HomePage>
  );
}
