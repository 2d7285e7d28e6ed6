import type { ReactNode } from 'react';
import { evasion } from '../../../../engine/ironsprue/mech/stats';
import { statesOf } from '../../words/states';
import { openRules } from '../../../../store/rulebook';
import { StateIcon } from '../../art/StateIcon';
import { TeamName } from '../../../../ui/kit/TeamName';
import { Tip } from '../../../../ui/kit/Tip';
import styles from './mech-sheet.module.css';
import { Silhouette, type SilhouetteProps } from '../Silhouette';

type HeadingProps = Pick<SilhouetteProps, 'scene' | 'mech'> & { tight?: boolean };

/** A mech's name, Evasion and states. When space is `tight`, the states are icons beside the name. */
export function MechHeading({ tight, scene, mech }: HeadingProps): ReactNode {
  const states = mech.status === 'standing' ? statesOf(scene, mech) : [];
  const chips = states.length > 0 && (
    <div className={styles.states}>
      {states.map(({ kind, label, meaning, rule }, index) => (
        <Tip key={index} text={`${label}: ${meaning}`}>
          <button type="button" className="row" aria-label={label} onClick={() => openRules(rule)}>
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
        <h3>
          {mech.status === 'destroyed'
            ? 'Destroyed'
            : mech.status === 'exited'
              ? 'Got out'
              : `Evasion ${evasion(mech)}`}
        </h3>
      </header>
      {!tight && chips}
    </>
  );
}

export function MechSheet({ tight, ...figure }: SilhouetteProps & HeadingProps): ReactNode {
  return (
    <>
      <MechHeading tight={tight} scene={figure.scene} mech={figure.mech} />
      <Silhouette {...figure} />
    </>
  );
}
