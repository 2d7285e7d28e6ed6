import clsx from 'clsx';
import type { ReactNode } from 'react';
import { diceSum } from '../../../engine/core/dice';
import type { RolledCharacter } from '../../../engine/tandem/model/terms';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { type Seat, SEATS } from '../../../engine/tandem/pack/terms';
import { die } from '../../../saves/dice';
import { Dice } from '../../../ui/tray/Die';
import { STAT_NAMES } from '../words/labels';
import styles from './rolled-stats.module.css';

interface RolledStatsProps {
  pack: Pack;
  rolled: RolledCharacter;
  seat: Seat;
  /** The stat of that seat, with its templates. */
  stat: number;
}

/** T1. A character's two rolls. The one that their seat does not use is dimmed. */
export function RolledStats({ pack, rolled, seat, stat }: RolledStatsProps): ReactNode {
  const { sides } = diceSum(pack.numbers.crew.statDice);
  return SEATS.map((each) => {
    const { faces, total } = each === 'pilot' ? rolled.prowess : rolled.precision;
    const used = each === seat;
    return (
      <p key={each} className={clsx(styles.roll, used ? styles.used : 'muted')}>
        <span>{STAT_NAMES[each]}</span>
        <span className={styles.dice}>
          <Dice dice={faces.map((face) => die(face, sides, used ? 'damage' : 'plain'))} />
        </span>
        <b>
          {total}
          {used && stat > total && <small> +{stat - total}</small>}
        </b>
        {!used && <span className="unseen-words">, not used in this seat</span>}
      </p>
    );
  });
}
