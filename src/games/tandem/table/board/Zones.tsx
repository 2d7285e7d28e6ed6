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
import { filled } from './filled';

/** Where a move can end: within a solid outline, or with Thrusters or a leap within a dotted one. */
export const Moves = memo(function Moves({
  scene,
  near,
  far,
}: Pick<Reach, 'near' | 'far'> & { scene: Scene }): ReactNode {
  return (
    <>
      <Region cells={far.filter((square) => !near.includes(square))} look="far" className={styles.far} />
      <Region cells={near} look="near" className={styles.near} />
      <Region cells={filled(scene, near)} className={styles.border} />
    </>
  );
});

/** An outline round where it could move, a cross on each square beyond that it could strike, and a tint where it could shoot. */
export const ReachZones = memo(function ReachZones({ scene, reach }: { scene: Scene; reach: Reach }): ReactNode {
  const { side, near, far, melee, ranged } = reach;
  const crosses = melee.map((square) => `M${pointText(squareCentre(square))}m-5-5l10 10m0-10l-10 10`);
  return (
    <g className={`side-${side}`} data-testid="reach">
      <Region cells={ranged} className={styles.shots} />
      <Moves scene={scene} near={near} far={far} />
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
