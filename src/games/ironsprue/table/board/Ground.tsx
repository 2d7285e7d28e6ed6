import clsx from 'clsx';
import { memo, type ReactNode, useMemo } from 'react';
import { ALL_HEXES, distance, type Hex } from '../../../../engine/core/hex';
import { opensLater, zoneOccupants } from '../../../../engine/ironsprue/flow/rounds';
import { partnerInRange, supportOf } from '../../../../engine/ironsprue/mech/abilities';
import { isAlive } from '../../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import type { Side } from '../../../../engine/core/sides';
import type { Watch } from '../../../../engine/ironsprue/model/terms';
import { coneHexes, readyWatch } from '../../../../engine/ironsprue/movement/watch';
import { boardIn, type Scene } from '../../../../engine/ironsprue/scene';
import { fieldOfView } from '../../../../engine/ironsprue/shot/targeting';
import { HatchedRegion, Region } from '../../../../ui/board/Region';
import { rangeLabelPlace } from '../../board/spacing';
import { Zones } from '../../board/Zones';
import { Line } from '../../../../ui/board/Lines';
import styles from './ground.module.css';
import { zonesInPlay } from '../../words/places';

interface ConeProps {
  scene: Scene;
  mech: Mech;
  watch: Watch;
  spent?: boolean;
}

export function Cone({ scene, mech, watch, spent }: ConeProps): ReactNode {
  const hexes = useMemo(() => coneHexes(scene, mech, watch), [scene, mech, watch]);
  return <HatchedRegion cells={hexes} side={mech.side} className={clsx(styles.cone, spent && styles.spent)} />;
}

/** Shades all that cannot be seen from a hex. */
export function FieldOfView({ scene, from }: { scene: Scene; from: number }): ReactNode {
  const unseen = useMemo(() => {
    const seen = new Set(fieldOfView(scene, from));
    return ALL_HEXES.filter((hex) => !seen.has(hex));
  }, [scene, from]);
  return <Region cells={unseen} look="unseen" />;
}

/** How far a mech's Back lends its effect, with the effect's name on its edge. */
function SupportRange({ mech, taken }: { mech: Mech; taken: Hex[] }): ReactNode {
  const support = supportOf(mech);
  const radius = support?.radius ?? 0;
  const hexes = useMemo(() => ALL_HEXES.filter((hex) => distance(hex, mech.hex) <= radius), [mech.hex, radius]);
  if (!support || radius === 0) return null;
  const label = rangeLabelPlace(mech.hex, radius, taken);
  return (
    <g className={`side-${mech.side}`}>
      <Region cells={hexes} className={styles.support} />
      {label && (
        <text className={styles.supportName} x={label.x} y={label.y + 5}>
          {support.name}
        </text>
      )}
    </g>
  );
}

interface GroundProps {
  scene: Scene;
  side?: Side;
  ghostAt?: Hex;
}

/** The zones, the support ranges of one `side`, the Bonds in range, and the cones of mechs on Overwatch. */
export const Ground = memo(function Ground({ scene, side, ghostAt }: GroundProps): ReactNode {
  const alive = scene.state.mechs.filter(isAlive);
  const taken = alive.map(({ hex }) => hex).concat(ghostAt ?? []);
  const coneOf = (mech: Mech): ReactNode =>
    mech.overwatch && <Cone key={mech.id} scene={scene} mech={mech} watch={mech.overwatch} spent={!readyWatch(mech)} />;
  return (
    <>
      <Zones
        board={boardIn(scene)}
        only={zonesInPlay(scene)}
        occupants={zoneOccupants(scene)}
        opens={opensLater(scene)}
        taken={taken}
      />
      {alive.map((mech) => mech.side === side && <SupportRange key={mech.id} mech={mech} taken={taken} />)}
      {scene.state.mechs.map((mech) => {
        const partner = partnerInRange(scene, mech);
        return (
          partner &&
          partner.id > mech.id && <Line key={mech.id} from={mech.hex} to={partner.hex} className={styles.bond} />
        );
      })}
      {alive.map(coneOf)}
    </>
  );
});
