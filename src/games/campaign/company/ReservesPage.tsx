import type { ReactNode } from 'react';
import { missionTitle } from '../../../engine/campaign/model/lookup';
import { heldNow } from '../../../engine/campaign/reserves/held';
import { Card } from '../../../ui/kit/Card';
import { Go } from '../table/Go';
import { Page } from '../table/Page';
import { useStory } from '../table/story';
import AssignReserve from './AssignReserve';
import styles from './company.module.css';
import { ReserveText } from './ReserveText';

const TEXT = [
  'This is what the company has put by. Whatever bolts on to a mech has been handed out, and can still change hands. All of it is gone when the mission ends, so do not save it for best.',
];

export default function ReservesPage(): ReactNode {
  const { pack, state } = useStory().scene;
  return (
    <Page
      wide
      drawing="convoy"
      kicker={missionTitle(state)}
      title="Reserves"
      text={TEXT}
      actions={<Go commands={[{ type: 'goOn' }]}>Set out</Go>}
    >
      <ul className={`${styles.cards} plain-list`} aria-label="Reserves to settle">
        {heldNow(state).map((held) => (
          <Card as="li" key={held.key}>
            <ReserveText pack={pack} id={held.reserve} name={held.name} />
            <div className={`${styles.section} ${styles.foot}`}>
              <AssignReserve held={held} />
            </div>
          </Card>
        ))}
      </ul>
    </Page>
  );
}
