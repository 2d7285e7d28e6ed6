import clsx from 'clsx';
import type { ReactNode } from 'react';
import { unitOf } from '../../../engine/tandem/model/state';
import type { UnitId } from '../../../engine/tandem/model/terms';
import { SEATS } from '../../../engine/tandem/pack/terms';
import type { Scene } from '../../../engine/tandem/scene';
import { Face } from '../art/Face';
import { MechPortrait } from '../art/MechFigure';
import { crewName } from '../words/names';
import styles from './crew-line.module.css';

interface CrewLineProps {
  scene: Scene;
  id: UnitId;
  /** With a larger drawing, above the names. */
  tall?: boolean;
  children?: ReactNode;
}

/** A crew's faces and names beside its mech as it stands. It is made of spans, so that it may be a button's label. */
export function CrewLine({ scene: { pack, state }, id, tall, children }: CrewLineProps): ReactNode {
  const { spec, side, status, underHalf } = unitOf(state, id);
  const plan = state.crews[id]?.plan;
  return (
    <span className={clsx(styles.crew, tall && styles.tall)}>
      <MechPortrait className={styles.mech} pack={pack} spec={spec} side={side} unit={{ status, underHalf }} />
      <span className={styles.words}>
        <span className={styles.people}>
          {plan && SEATS.map((seat) => <Face key={seat} face={plan[seat].face} seat={seat} side={side} />)}
          <span>
            <b>{crewName(state, id)}</b>
            <small className="muted">{spec.name}</small>
          </span>
        </span>
        {children}
      </span>
    </span>
  );
}
