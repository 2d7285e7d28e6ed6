import clsx from 'clsx';
import type { ReactNode } from 'react';
import { unitOf } from '../../../engine/tandem/model/state';
import type { UnitId } from '../../../engine/tandem/model/terms';
import { SEATS } from '../../../engine/tandem/pack/terms';
import type { Scene } from '../../../engine/tandem/scene';
import { Face } from '../art/Face';
import { MechPortrait } from '../art/MechFigure';
import styles from './crew-line.module.css';

interface CrewLineProps {
  scene: Scene;
  id: UnitId;
  /** With a larger drawing, above the names. */
  tall?: boolean;
  children?: ReactNode;
}

/** A crew's faces and names beside its mech as it stands. */
export function CrewLine({ scene: { pack, state }, id, tall, children }: CrewLineProps): ReactNode {
  const { spec, side, status, underHalf } = unitOf(state, id);
  const plan = state.crews[id]?.plan;
  return (
    <span className={clsx(styles.crew, tall && styles.tall)}>
      <MechPortrait className={styles.mech} pack={pack} spec={spec} side={side} unit={{ status, underHalf }} />
      <span className={styles.words}>
        {plan &&
          SEATS.map((seat) => (
            <span key={seat} className={styles.person}>
              <Face face={plan[seat].face} seat={seat} side={side} />
              <b className="clip">{plan[seat].name}</b>
              <small className="muted">{seat === 'pilot' ? `Pilot of the ${spec.name}` : 'Operator'}</small>
            </span>
          ))}
        {children}
      </span>
    </span>
  );
}
