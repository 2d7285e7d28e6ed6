import type { ReactNode } from 'react';
import { addressOf } from '../../../store/screen';
import { ContinueButton, useUnfinished } from '../../../ui/home/CampaignLink';
import { HomeLayout, type HomeProps, TutorialLink } from '../../../ui/home/HomePage';
import { PackInUse } from '../../../ui/home/PackInUse';
import { Button, ButtonLink } from '../../../ui/kit/Button';
import { chooseWay } from '../newMatch/way';
import { startDealt } from '../start';
import { startOver, useProgress } from '../tutorial/progress';
import { packStore, withPlayablePack } from '../workshop/packs';
import { Cover } from './Cover';

export default function Home({ shelf, children }: HomeProps): ReactNode {
  const last = useUnfinished('campaign');
  const progress = useProgress();
  const buttons = (
    <>
      <Button primary side={0} onClick={() => withPlayablePack(startDealt)}>
        Begin the story
      </Button>
      <ButtonLink primary side={1} href={addressOf('new')} onClick={() => chooseWay('operation')}>
        Make a company
      </ButtonLink>
      <ButtonLink primary href={addressOf('new')} onClick={() => chooseWay('gm')}>
        Run it as GM
      </ButtonLink>
    </>
  );
  return (
    <HomeLayout
      name="Campaign"
      lead="Three pilots, and the lives that they lead between battles. What breaks at the table stays broken in the story."
      buttons={buttons}
      shelf={shelf}
      picture={<Cover />}
    >
      {last && <ContinueButton listing={last} noun="story" />}
      <TutorialLink progress={progress} length="Three short lessons" onStartOver={startOver} />
      <PackInUse store={packStore} />
      {children}
    </HomeLayout>
  );
}
