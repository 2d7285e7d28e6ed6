import type { ReactNode } from 'react';
import type { Spec } from '../../../../engine/ironsprue/model/spec';
import { DerivedStats } from './DerivedStats';
import { PilotCard } from './PilotCard';
import styles from './record-sheets.module.css';
import type { SheetSubject } from './subject';
import { Weapons } from './Weapons';

/** A mech's stats, weapons and pilot, for a sheet that has other things to say too. */
export function Readings({ allies, ...subject }: SheetSubject & { allies: Spec[] }): ReactNode {
  return (
    <div className={`${styles.sheet} ${styles.readings}`}>
      <DerivedStats {...subject} />
      <Weapons {...subject} />
      <PilotCard {...subject} allies={allies} />
    </div>
  );
}
