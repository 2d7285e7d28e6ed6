import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Side } from '../../../../engine/core/sides';
import { lookUp } from '../../../../engine/ironsprue/build/assemble';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { Select } from '../../../../ui/kit/Select';
import { Portrait } from '../../art/Portrait';
import styles from './scenario.module.css';
import type { Recruit } from './setup';

interface LineUpProps {
  pack: Pack;
  side: Side;
  role: string;
  places: readonly (Recruit | undefined)[];
  recruits: readonly Recruit[];
  /** Its first mech is the one to be destroyed. */
  hunted: boolean;
  onChoose: (place: number, key: string | null) => void;
}

/** A side's five places, each with a mech of any roster or with nobody. */
export function LineUp({ pack, side, role, places, recruits, hunted, onChoose }: LineUpProps): ReactNode {
  const quarry = hunted ? places.findIndex(Boolean) : -1;
  return (
    <ol className={clsx(styles.lineUp, 'plain-list')}>
      {places.map((recruit, place) => (
        <li key={place}>
          {recruit ? <Portrait spec={lookUp(pack, recruit.build)} side={side} /> : <i />}
          {place === quarry && <mark>Target</mark>}
          <Select
            narrow
            label={`${role}, mech ${place + 1}`}
            options={recruits}
            value={recruit?.key}
            none="Nobody"
            onChoose={(key) => onChoose(place, key)}
          />
        </li>
      ))}
    </ol>
  );
}
