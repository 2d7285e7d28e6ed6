import type { ReactNode } from 'react';
import type { Scene } from '../../../engine/tandem/scene';
import { Interval as Between } from '../../../ui/replay/Interval';
import { MechPortrait } from '../art/MechFigure';
import { crewName, orderName, unitName } from '../words/names';
import { missionName } from '../words/progress';

/** Stands in for the board between two missions or duels, with the mechs as they are made ready. */
export function Interval({ scene }: { scene: Scene }): ReactNode {
  const { pack, state } = scene;
  return (
    <Between title={state.mode === 'duel' ? `Duel ${state.mission + 1}` : missionName(scene)}>
      {state.units.map(({ id, side, spec, orders }) => (
        <li key={id} className={`side-${side}`}>
          <MechPortrait pack={pack} spec={spec} side={side} />
          <h3>{unitName(state, id)}</h3>
          <p>{crewName(state, id)}</p>
          <p className="muted">{[...new Set(orders)].map((order) => orderName(pack, order)).join(', ')}</p>
        </li>
      ))}
    </Between>
  );
}
