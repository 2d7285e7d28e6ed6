import clsx from 'clsx';
import type { ReactNode } from 'react';
import { type Hex, isOnBoard } from '../../../../engine/core/hex';
import { mechOf } from '../../../../engine/ironsprue/model/lookup';
import type { MechId } from '../../../../engine/ironsprue/model/terms';
import { sightIn } from '../../../../engine/ironsprue/scene';
import type { Draft } from '../draft/draft';
import { centreOf } from '../../board/layout';
import { Region } from '../../../../ui/board/Region';
import { Legible } from '../../../../ui/board/Legible';
import styles from './lines.module.css';

type LineLook = 'aimed' | 'barred' | 'possible' | 'threat' | 'bond';

export function Line({ from, to, look }: { from: Hex; to: Hex; look: LineLook }): ReactNode {
  const [a, b] = [centreOf(from), centreOf(to)];
  return <line className={clsx(styles.line, styles[look])} x1={a.x} y1={a.y} x2={b.x} y2={b.y} />;
}

const targetsOf = ({ orders, target }: Draft): MechId[] => [
  ...new Set(orders?.map((order) => order.target) ?? (target === undefined ? [] : [target])),
];

export function Reticles({ draft }: { draft: Draft }): ReactNode {
  return targetsOf(draft).map((id) => {
    const { x, y } = centreOf(mechOf(draft.scene.state, id).hex);
    return (
      <g key={id} transform={`translate(${x} ${y - 5})`}>
        <Legible>
          <circle className={clsx(styles.reticle, styles.edge)} r={46} />
          <circle className={styles.reticle} r={46} />
        </Legible>
      </g>
    );
  });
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
