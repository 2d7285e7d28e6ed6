import type { ReactNode } from 'react';
import { evasion } from '../../../../engine/ironsprue/mech/stats';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { statesOf } from '../../words/states';
import { openRules } from '../../../../store/rulebook';
import { StateIcon } from '../../art/StateIcon';
import { TeamName } from '../../../../ui/kit/TeamName';
import { Tip } from '../../../../ui/kit/Tip';
import styles from './mech-heading.module.css';

/** A mech's name and Evasion, and its states; when space is `tight`, as icons on the same line. */
export function MechHeading({ scene, mech, tight }: { scene: Scene; mech: Mech; tight?: boolean }): ReactNode {
  const states = mech.status === 'standing' ? statesOf(scene, mech) : [];
  const chips = states.length > 0 && (
    <div className={styles.states}>
      {states.map(({ kind, label, meaning, rule }, index) => (
        <Tip key={index} text={`${label}: ${meaning}`}>
          <button type="button" aria-label={label} onClick={() => openRules(rule)}>
            <svg viewBox="-9 -9 18 18" aria-hidden>
              <StateIcon kind={kind} />
            </svg>
            {!tight && label}
          </button>
        </Tip>
      ))}
    </div>
  );
  return (
    <>
      <header className={styles.heading} data-testid="mech-heading">
        <h3>
          <TeamName side={mech.side}>
            {mech.spec.name} · {mech.spec.pilot.name}
          </TeamName>
        </h3>
        {tight && chips}
        <h3>{mech.status === 'destroyed' ? 'Destroyed' : `Evasion ${evasion(mech)}`}</h3>
      </header>
      {!tight && chips}
    </>
  );
}
