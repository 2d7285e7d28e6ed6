import type { ReactNode } from 'react';
import { isOnBoard } from '../../../../engine/core/hex';
import { mechOf } from '../../../../engine/ironsprue/model/lookup';
import type { MechId } from '../../../../engine/ironsprue/model/terms';
import { sightIn } from '../../../../engine/ironsprue/scene';
import type { Draft } from '../draft/draft';
import { Region } from '../../../../ui/board/Region';
import { Line, Reticle } from '../../../../ui/board/Lines';

const targetsOf = ({ orders, target }: Draft): MechId[] => [
  ...new Set(orders?.map((order) => order.target) ?? (target === undefined ? [] : [target])),
];

export function Reticles({ draft }: { draft: Draft }): ReactNode {
  return targetsOf(draft).map((id) => (
    <Reticle key={id} cell={mechOf(draft.scene.state, id).hex} radius={46} lift={5} />
  ));
}

/** The line of each planned shot or Lock, with the wall that covers its target or whatever blocks it. */
export function AimLines({ draft }: { draft: Draft }): ReactNode {
  const { scene, target, orders, refusal } = draft;
  const shooter = draft.forecast?.attack.mech ?? draft.mech;
  if (shooter === undefined || target === undefined || shooter === target) return null;
  const from = mechOf(scene.state, shooter).hex;
  return targetsOf(draft).map((id) => {
    const to = mechOf(scene.state, id).hex;
    const { wall, blockers } = sightIn(scene, from, to);
    return (
      <g key={id}>
        <Region cells={refusal ? blockers.filter(isOnBoard) : []} look="blocker" />
        <Region cells={wall !== null && orders ? [wall] : []} look="cover" />
        <Line from={from} to={to} look={refusal ? 'barred' : 'aimed'} />
      </g>
    );
  });
}
