import { memo, type ReactNode, useId, useMemo } from 'react';
import { ALL_HEXES } from '../../../engine/board/hex';
import { zoneOccupants } from '../../../engine/flow/rounds';
import { partnerInRange } from '../../../engine/mech/abilities';
import { isAlive } from '../../../engine/model/lookup';
import type { Mech } from '../../../engine/model/state';
import type { Watch } from '../../../engine/model/terms';
import { coneHexes, readyWatch } from '../../../engine/movement/watch';
import { boardIn, type Scene } from '../../../engine/scene';
import { fieldOfView } from '../../../engine/shot/targeting';
import { Region } from '../../board/Region';
import { Zones } from '../../board/Zones';
import { Line } from './Lines';

export function Cone({
  scene,
  mech,
  watch,
  spent,
}: {
  scene: Scene;
  mech: Mech;
  watch: Watch;
  spent?: boolean;
}): ReactNode {
  const hexes = useMemo(() => coneHexes(scene, mech, watch), [scene, mech, watch]);
  const hatch = useId();
  return (
    <g className={`side-${mech.side}`}>
      <pattern
        id={hatch}
        width={12}
        height={12}
        patternUnits="userSpaceOnUse"
        patternTransform={`rotate(${mech.side === 0 ? 45 : -45})`}
      >
        <path className="hatch" d="M6 0V12" />
      </pattern>
      <Region hexes={hexes} look={spent ? 'cone spent' : 'cone'} fill={`url(#${hatch})`} />
    </g>
  );
}

/** Shades all that cannot be seen from a hex. */
export function FieldOfView({ scene, from }: { scene: Scene; from: number }): ReactNode {
  const unseen = useMemo(() => {
    const seen = new Set(fieldOfView(scene, from));
    return ALL_HEXES.filter((hex) => !seen.has(hex));
  }, [scene, from]);
  return <Region hexes={unseen} look="unseen" />;
}

/** The zones, the Bonds in range, and the cones of mechs on Overwatch. */
export const Ground = memo(function Ground({ scene }: { scene: Scene }): ReactNode {
  return (
    <>
      <Zones board={boardIn(scene)} occupants={zoneOccupants(scene)} />
      {scene.state.mechs.map((mech) => {
        const partner = partnerInRange(scene, mech);
        return partner && partner.id > mech.id && <Line key={mech.id} from={mech.hex} to={partner.hex} look="bond" />;
      })}
      {scene.state.mechs.map(
        (mech) =>
          isAlive(mech) &&
          mech.overwatch && (
            <Cone key={mech.id} scene={scene} mech={mech} watch={mech.overwatch} spent={!readyWatch(mech)} />
          ),
      )}
    </>
  );
});
