import type { ReactNode } from 'react';
import { unitOf } from '../../../engine/overcharge/model/state';
import { hpLeft, type Unit } from '../../../engine/overcharge/model/unit';
import type { Scene } from '../../../engine/overcharge/scene';
import { counted, listed } from '../../../saves/words';
import { Interval } from '../../../ui/replay/Interval';
import { Portrait } from '../art/Portrait';
import { itemName, unitName } from '../words/names';

function stateText(mech: Unit): string {
  if (mech.status === 'lost') return 'Lost';
  return mech.status === 'destroyed' ? 'Destroyed' : `${hpLeft(mech)} of ${mech.spec.hp} HP`;
}

/** O32. The squad between two battles, as each repair leaves it. */
export function Repairs({ scene: { pack, state } }: { scene: Scene }): ReactNode {
  return (
    <Interval title="Repairs">
      {state.members.map(({ side, ...ids }) => {
        const [mech, pilot] = [unitOf(state, ids.mech), unitOf(state, ids.pilot)];
        const gone = mech.gear.flatMap(({ item, destroyed }) => (destroyed ? [itemName(pack, item)] : []));
        return (
          <li key={mech.id} className={`side-${side}`}>
            <Portrait pack={pack} spec={mech.spec} side={side} unit={mech} />
            <h3>{unitName(state, mech.id)}</h3>
            <p>{stateText(mech)}</p>
            {gone.length > 0 && <p className="bad">No {listed(gone)}</p>}
            <p className="muted">
              {unitName(state, pilot.id)}: {pilot.status === 'dead' ? 'dead' : counted(pilot.repairs, 'repair')}
            </p>
          </li>
        );
      })}
    </Interval>
  );
}
