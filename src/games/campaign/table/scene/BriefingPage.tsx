import type { ReactNode } from 'react';
import type { Briefing } from '../../../../engine/campaign/model/terms';
import { Go } from '../Go';
import { Page } from '../Page';
import { useStory } from '../story';
import styles from './scene.module.css';

/** N18. */
export function GoalAndStakes({ briefing }: { briefing: Briefing }): ReactNode {
  return (
    <dl className={styles.aims}>
      <dt>The goal</dt>
      <dd>{briefing.goal}</dd>
      <dt>At stake</dt>
      <dd>{briefing.stakes}</dd>
    </dl>
  );
}

export function BriefingPage({ briefing }: { briefing: Briefing }): ReactNode {
  const { title, text, drawing } = briefing;
  return (
    <Page
      {...{ title, text, drawing }}
      kicker={`Mission ${useStory().scene.state.mission} · Briefing`}
      opened="briefed"
      actions={<Go commands={[{ type: 'goOn' }]}>Get ready</Go>}
    >
      <GoalAndStakes briefing={briefing} />
    </Page>
  );
}
