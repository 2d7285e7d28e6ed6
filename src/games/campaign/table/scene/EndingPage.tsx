import type { ReactNode } from 'react';
import { present } from '../../../../engine/core/inconsistency';
import { inWords, listed } from '../../../../saves/words';
import { openReplay } from '../../../../store/matchScreens';
import { addressOf } from '../../../../store/screen';
import { Button, ButtonLink } from '../../../../ui/kit/Button';
import { Page } from '../Page';
import { useStory } from '../story';
import styles from './ending.module.css';

/** The last page, with how each mission went and who did not come back. */
export default function EndingPage(): ReactNode {
  const { ending, company, missions, battles, fallen } = useStory().scene.state;
  const { title, text, drawing } = present(ending, 'ending');
  const actions = (
    <>
      <ButtonLink href={addressOf('new')}>New campaign</ButtonLink>
      <ButtonLink href={addressOf('debrief')}>Debrief</ButtonLink>
      <Button primary onClick={() => openReplay(0)}>
        Read the journal
      </Button>
    </>
  );
  return (
    <Page
      {...{ title, text, drawing, actions }}
      kicker="The last page"
      opened="campaignEnded"
      story={<p className={styles.end}>The end</p>}
    >
      <h3>The record of {company}</h3>
      <ol className={`${styles.missions} plain-list`}>
        {missions.map((mission, at) => (
          <li key={at} className="spread">
            {mission.title} <b className={mission.won ? 'good' : 'bad'}>{mission.won ? 'Won' : 'Lost'}</b>
          </li>
        ))}
      </ol>
      <p className={styles.summary}>
        {battles.length > 0 &&
          `They won ${inWords(battles.filter(({ won }) => won).length)} of their ${inWords(battles.length)} ${battles.length > 1 ? 'battles' : 'battle'}. `}
        {fallen.length > 0 ? `${listed(fallen)} did not come back.` : 'Every pilot came back.'}
      </p>
    </Page>
  );
}
