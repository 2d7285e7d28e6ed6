import { type ReactNode, useMemo } from 'react';
import type { Hex } from '../../../../engine/core/hex';
import { activeMech } from '../../../../engine/ironsprue/model/lookup';
import { routeThrough } from '../../../../engine/ironsprue/movement/reach';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { Region } from '../../../../ui/board/Region';
import { Route } from '../../../../ui/board/Route';
import { whyNoWalk } from '../../bench/drive/course';
import { Token, TokenLabel } from '../../board/Token';
import { WalkRoute } from '../../board/WalkRoute';
import { costText, WalkRisks } from '../../table/board/Callouts';
import { BoostedReach } from '../../board/BoostedReach';
import { reachAfter, walkThrough } from '../../table/draft/walk';

/** A mech's reach, and its route to a hex. A route too long for one activation is a bare line. */
export function RouteTrial({ scene, to }: { scene: Scene; to: Hex | null }): ReactNode {
  const mech = activeMech(scene.state);
  const reach = useMemo(() => reachAfter(scene, [], false), [scene]);
  const walk = to === null ? undefined : walkThrough(scene, [to]);
  const long = to === null || walk ? null : routeThrough(scene, mech, Infinity, [to]);
  return (
    <g className="side-0">
      <BoostedReach far={reach.far} />
      <Region cells={reach.near} look="near" />
      <WalkRoute walk={walk} />
      {long && <Route path={[mech.hex, ...long.route]} faint />}
      <Token mech={mech} />
      <TokenLabel scene={scene} mech={mech} />
    </g>
  );
}

export function RouteCost({ scene, to }: { scene: Scene; to: Hex }): ReactNode {
  const walk = walkThrough(scene, [to]);
  if (!walk) return <b>{whyNoWalk(scene, [to]).message}</b>;
  return (
    <>
      <b>{costText(walk)}</b>
      <WalkRisks scene={scene} walk={walk} />
    </>
  );
}
