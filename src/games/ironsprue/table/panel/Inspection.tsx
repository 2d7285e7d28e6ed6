import type { ReactNode } from 'react';
import { mechOf } from '../../../../engine/ironsprue/model/lookup';
import type { MechId } from '../../../../engine/ironsprue/model/terms';
import type { TableView } from '../tableView';
import { hasNextActivation, NextReachKey } from '../board/Threats';
import { MechFacts } from './MechFacts';
import { MechSheet } from './MechSheet';
import { InspectionTools } from '../../../../ui/table/InspectionTools';

export function Inspection({ view: { scene, planner }, id }: { view: TableView; id: MechId }): ReactNode {
  const mech = mechOf(scene.state, id);
  return (
    <>
      <MechSheet scene={scene} mech={mech} />
      {hasNextActivation(scene, mech) && <NextReachKey side={mech.side} />}
      <MechFacts scene={scene} mech={mech} />
      <InspectionTools planner={planner} standing={mech.status === 'standing'} />
    </>
  );
}
