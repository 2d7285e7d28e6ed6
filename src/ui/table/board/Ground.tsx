import { memo, type ReactNode, useMemo } from 'react';
import { ALL_HEXES } from '../../../engine/board/hex';
import { zoneOccupants } from '../../../engine/flow/rounds';
import { isAlive } from '../../../engine/model/lookup';
import type { Mech } from '../../../engine/model/state';
import type { Watch } from '../../../engine/model/terms';
import { coneHexes, readyWatch } from '../../../engine/movement/watch';
import { boardIn, type Scene } from '../../../engine/scene';
import { fieldOfView } from '../../../engine/shot/targeting';
import { Region } from '../../board/Region';
import { Zones } from '../../board/Zones';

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
  return <Region hexes={hexes} look={`cone side-${mech.side} ${spent ? 'spent' : ''}`} />;
}

/** Shades all that cannot be seen from a hex. */
export function FieldOfView({ scene, from }: { scene: Scene; from: number }): ReactNode {
  const unseen = useMemo(() => {
    const seen = new Set(fieldOfView(scene, from));
    return ALL_HEXES.filter((hex) => !seen.has(hex));
  }, [scene, from]);
  return <Region hexes={unseen} look="unseen" />;
}

/** The zones, and the cones of mechs on Overwatch. */
export const Ground = memo(function Ground({ scene }: { scene: Scene }): ReactNode {
  return (
    <>
      <Zones board={boardIn(scene)} occupants={zoneOccupants(scene)} />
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
