import type { ReactNode } from 'react';
import type { UnitId } from '../../../../engine/overcharge/model/terms';
import { hpLeft, isPresent } from '../../../../engine/overcharge/model/unit';
import { Face } from '../../../../ui/ink/Face';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { InspectionTools } from '../../../../ui/table/InspectionTools';
import { conditionsOf } from '../../words/conditions';
import { unitName } from '../../words/names';
import type { TableView } from '../tableView';
import { GearList } from './GearList';
import styles from './panel.module.css';
import { UnitSheet } from './UnitSheet';

export function Inspection({ view: { scene, planner }, id }: { view: TableView; id: UnitId }): ReactNode {
  const { pack, state } = scene;
  // A replay may have gone back to before the unit arrived.
  const unit = state.units[id];
  if (!unit) return null;
  const pilot = unit.spec.kind === 'mech' ? state.units[unit.partner ?? -1] : undefined;
  return (
    <>
      <UnitSheet scene={scene} unit={unit} />
      {conditionsOf(scene, unit).map(({ label, text, rule }) => (
        <p key={label} className={styles.small}>
          <b>{label}.</b> {text} <RuleLink rule={rule} />
        </p>
      ))}
      <GearList pack={pack} unit={unit} />
      {pilot && (
        <>
          <div className="row">
            {pilot.spec.face !== null && (
              <Face face={pilot.spec.face} wears="helmet" side={pilot.side} className={styles.icon} />
            )}
            <h3 className="clip">{unitName(state, pilot.id)}</h3>
            <span className="muted">
              Pilot · {hpLeft(pilot)} HP{pilot.owed > 0 && ` · owes ${pilot.owed} AP`}
            </span>
          </div>
          <GearList pack={pack} unit={pilot} />
        </>
      )}
      <InspectionTools planner={planner} standing={isPresent(unit)} />
    </>
  );
}
