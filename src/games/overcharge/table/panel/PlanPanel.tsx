import type { ReactNode } from 'react';
import type { UnitId } from '../../../../engine/overcharge/model/terms';
import { Remark } from '../../../../ui/kit/Remark';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import type { TableView } from '../tableView';
import { ActionFacts } from './ActionFacts';
import { GearList } from './GearList';
import { MoveFacts } from './MoveFacts';
import { Setup } from './Setup';
import { TurnEndFacts } from './TurnEndFacts';
import { UnitSheet } from './UnitSheet';

/** All that confirming would do, the gravest first. With nothing planned, it is the sheet of the unit in focus. */
export function PlanPanel({ view, focus }: { view: TableView; focus: UnitId | undefined }): ReactNode {
  const { scene, draft, decision, plan } = view;
  const isPlanned = Boolean(draft?.choice ?? draft?.move ?? plan.ending) || Boolean(draft?.turnEnd?.meltdowns.length);
  const unit = scene.state.units[draft?.aim?.unit ?? plan.target ?? (draft?.area ? undefined : focus) ?? -1];
  const { overchargeAp, overchargeHeat } = scene.pack.numbers.actions;
  return (
    <>
      {draft && <Setup view={view} draft={draft} />}
      {draft?.turnEnd && !draft.refusal && <TurnEndFacts scene={draft.after} turnEnd={draft.turnEnd} />}
      {unit && <UnitSheet scene={scene} unit={unit} brief={isPlanned} />}
      {draft?.overcharged && (
        <Remark tone="note">
          It lacks {overchargeAp} AP, so it takes <b>Overcharge</b>, for {overchargeHeat} Heat. <RuleLink rule="O26" />
        </Remark>
      )}
      {draft && <ActionFacts view={view} draft={draft} />}
      {draft && decision?.kind === 'turn' && <MoveFacts view={view} draft={draft} />}
      {unit && decision && !isPlanned && <GearList pack={scene.pack} unit={unit} />}
    </>
  );
}
