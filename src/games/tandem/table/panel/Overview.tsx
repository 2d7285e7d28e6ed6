import type { ReactNode } from 'react';
import { isBurning, unitAt } from '../../../../engine/tandem/board/ground';
import type { UnitId } from '../../../../engine/tandem/model/terms';
import { jumpOf } from '../../../../engine/tandem/movement/legality';
import { activeUnit } from '../../../../engine/tandem/turn/current';
import { marksDueOver } from '../../../../engine/tandem/turn/openings';
import type { Scene } from '../../../../engine/tandem/scene';
import { Choices } from '../../../../ui/kit/Choices';
import { Remark } from '../../../../ui/kit/Remark';
import { orderName, unitName } from '../../words/names';
import type { Draft } from '../draft/draft';
import type { TableView } from '../tableView';
import { harmText } from './AreaOdds';
import { Briefing } from './Briefing';
import { Hand } from './Hand';
import { HeatBill } from './HeatBill';
import { leavesEarly } from './presses';
import { RoutePanel } from './RoutePanel';
import { UnitSheet } from './UnitSheet';

/** T29. */
function Crushed({ view: { scene }, draft: { walk } }: { view: TableView; draft: Draft }): ReactNode {
  const own = activeUnit(scene);
  const [under, jump] = [walk?.leap && unitAt(scene.state, walk.end), jumpOf(scene, own)];
  if (!under || under === own || !jump) return null;
  return (
    <Remark tone="note">
      {unitName(scene.state, under.id)} is pushed aside, and takes {jump.dice}: {harmText(jump.dice, under)}.
    </Remark>
  );
}

/** T20, T30. What a Pilot risks by leaving the mech where it is. */
function Perils({ scene }: { scene: Scene }): ReactNode {
  const { id, square } = activeUnit(scene);
  const marks = marksDueOver(scene, id).map(
    ({ order }) => `The ${orderName(scene.pack, order)} lands here this round.`,
  );
  const fire = isBurning(scene, square)
    ? [`A turn that ends in this fire costs ${scene.pack.numbers.fire.damage} Metal.`]
    : [];
  const perils = [...new Set([...fire, ...marks])];
  return perils.length > 0 && <Remark>{perils.join(' ')}</Remark>;
}

function Turn({ view, draft }: { view: TableView; draft: Draft }): ReactNode {
  return (
    <>
      {draft.movement && <RoutePanel view={view} draft={draft} />}
      {draft.seat === 'pilot' && !draft.walk && <Perils scene={view.scene} />}
      <Crushed view={view} draft={draft} />
      <HeatBill view={view} draft={draft} />
      {leavesEarly(view) && (
        <Remark tone="note">The goal is not met yet, and a mech that leaves does not come back.</Remark>
      )}
      <Hand view={view} draft={draft} />
    </>
  );
}

/** With no Action to weigh up: the unit in focus, with a planned move, the Orders in hand or the mechs to deploy. */
export function Overview({ view, focus }: { view: TableView; focus: UnitId | undefined }): ReactNode {
  const { scene, draft, decision, planner } = view;
  const unit = scene.state.units[focus ?? -1];
  const mechs = draft?.placing?.map(({ unit: value }) => ({ value, label: unitName(scene.state, value) })) ?? [];
  return (
    <>
      {decision?.kind === 'deploy' && <Briefing scene={scene} />}
      {mechs.length > 1 && (
        <Choices
          label="Mech to place"
          choices={mechs}
          value={draft?.unit}
          onChoose={(placing) => planner.amend({ placing })}
        />
      )}
      {unit && <UnitSheet scene={scene} unit={unit} brief={draft?.movement !== undefined} />}
      {decision?.kind === 'turn' && draft && <Turn view={view} draft={draft} />}
    </>
  );
}
