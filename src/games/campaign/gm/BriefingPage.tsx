import type { ReactNode } from 'react';
import { Button } from '../../../ui/kit/Button';
import { Answer } from '../../../ui/story/Answer';
import { campaign } from '../files/game';
import { useOpenTool } from './draft';
import styles from './floor.module.css';
import FloorPage from './FloorPage';

/** N18. A mission that has no briefing yet. A table that only wants dice and sheets may stay here all evening. */
export default function BriefingPage(): ReactNode {
  const [, open] = useOpenTool();
  return (
    <FloorPage>
      <p className={styles.invitation}>
        What is the job, and what hangs on it? Every tool works without a briefing too, so you can call for a check at
        once.
      </p>
      <div className={styles.ways}>
        <Answer game={campaign} commands={[{ type: 'goOn' }]}>
          Go on without one
        </Answer>
        <Button primary onClick={() => open('briefing')}>
          Write the briefing
        </Button>
      </div>
    </FloorPage>
  );
}
