import clsx from 'clsx';
import type { ReactNode } from 'react';
import { lookUp, missingItems } from '../../../engine/ironsprue/build/assemble';
import { rosterFaults } from '../../../engine/ironsprue/build/legality';
import { Portrait } from '../art/Portrait';
import styles from './bays.module.css';
import { type MechAtPlace, selectMech } from './benchStore';

/** The roster's four mechs, one of them on the bench. */
export function Bays({ pack, mechs, place, className }: MechAtPlace & { className?: string }): ReactNode {
  const faults = rosterFaults(pack, mechs);
  return (
    <ul className={clsx(styles.bays, 'plain-list', className)} aria-label="Mechs">
      {mechs.map((build, at) => {
        const fitted = lookUp(pack, build);
        const legal = !faults.some(({ places }) => places.includes(at));
        const facts = [
          fitted.pilot?.name,
          fitted.parts.core?.class,
          `Weight\u00a0${missingItems(pack, build).length > 0 ? 'unknown' : fitted.weight}`,
        ];
        return (
          <li key={at}>
            <button type="button" className={styles.bay} aria-current={at === place} onClick={() => selectMech(at)}>
              <Portrait spec={fitted} side={0} />
              <h3 className="clip">{build.name}</h3>
              <small>{facts.filter(Boolean).join(' · ')}</small>
              <b className={legal ? 'good' : 'bad'}>{legal ? 'Legal' : 'Draft'}</b>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
