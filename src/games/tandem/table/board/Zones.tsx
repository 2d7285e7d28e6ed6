import { memo, type ReactNode } from 'react';
import { isAtBeacon } from '../../../../engine/tandem/board/ground';
import { beaconHolder } from '../../../../engine/tandem/flow/battles';
import type { Unit } from '../../../../engine/tandem/model/unit';
import { fieldOfView } from '../../../../engine/tandem/movement/threats';
import { boardIn, type Scene } from '../../../../engine/tandem/scene';
import { pointText } from '../../../../ui/board/geometry';
import { Region } from '../../../../ui/board/Region';
import { squareCentre } from '../../../../ui/board/squareGeometry';
import type { Reach } from './reach';
import styles from './zones.module.css';

/** An outline round where it could move, a cross on each square that it could strike, and a tint where it could shoot. */
export const ReachZones = memo(function ReachZones({ reach }: { reach: Reach }): ReactNode {
  const { side, near, far, melee, ranged } = reach;
  const crosses = melee.map((square) => `M${pointText(squareCentre(square))}m-5-5l10 10m0-10l-10 10`);
  return (
    <g className={`side-${side}`} data-testid="reach">
      <Region cells={ranged} className={styles.shots} />
      <Region cells={far} look="far" />
      <Region cells={near} look="near" />
      <path className={styles.crosses} d={crosses.join('')} />
    </g>
  );
});

/** Shades all that a unit cannot see. */
export const FieldOfView = memo(function FieldOfView({ scene, unit }: { scene: Scene; unit: Unit }): ReactNode {
  const seen = new Set(fieldOfView(scene, unit));
  return <Region cells={boardIn(scene).squares.filter((square) => !seen.has(square))} look="unseen" />;
});

/** The ground round the beacon, in the colour of the side that holds it. */
export const HeldBeacon = memo(function HeldBeacon({ scene }: { scene: Scene }): ReactNode {
  const [board, holder] = [boardIn(scene), beaconHolder(scene)];
  if (holder === null) return null;
  return (
    <g className={`side-${holder}`}>
      <Region cells={board.squares.filter((square) => isAtBeacon(board, square))} className={styles.held} />
    </g>
  );
});
