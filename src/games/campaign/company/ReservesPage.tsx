import type { ReactNode } from 'react';
import { borrowersOf } from '../../../engine/campaign/company/loadouts';
import { missionTitle } from '../../../engine/campaign/model/lookup';
import type { Held } from '../../../engine/campaign/model/terms';
import { heldNow } from '../../../engine/campaign/reserves/held';
import { listed } from '../../../saves/words';
import { Card } from '../../../ui/kit/Card';
import { Remark } from '../../../ui/kit/Remark';
import { Go } from '../table/Go';
import { Page } from '../table/Page';
import { useStory } from '../table/story';
import AssignReserve from './AssignReserve';
import styles from './company.module.css';
import { ReserveText } from './ReserveText';

const TEXT = [
  'This is what the company has put by. Whatever bolts on to a mech has been handed out, and can still change hands. All of it is gone when the mission ends, so do not save it for best.',
];

/** What goes into a loadout does nothing unless it was packed, which is easily missed. */
function Borrowers({ held }: { held: Held }): ReactNode {
  const borrowers = borrowersOf(useStory().scene, held.effect);
  if (!borrowers) return null;
  return borrowers.length > 0 ? (
    <p>Taken up by {listed(borrowers.map(({ name }) => name))}.</p>
  ) : (
    <Remark tone="note">Nobody has taken it up. Undo goes back to the preparation, where loadouts are changed.</Remark>
  );
}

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
              <Borrowers held={held} />
            </div>
          </Card>
        ))}
      </ul>
    </Page>
  );
}
