import type { ReactNode } from 'react';
import { ENDS } from '../../../../engine/ironsprue/board/ends';
import { mechsToPlace } from '../../../../engine/ironsprue/flow/deployment';
import { nextMechs } from '../../../../engine/ironsprue/flow/rounds';
import { mechOf } from '../../../../engine/ironsprue/model/lookup';
import type { MechId } from '../../../../engine/ironsprue/model/terms';
import type { Draft } from '../draft/draft';
import type { TableView } from '../tableView';
import { Choices } from '../../../../ui/kit/Choices';
import { MechSheet } from './MechSheet';
import { PilotFacts } from './PilotFacts';
import { RoutePanel } from './RoutePanel';

function SetupChoice({ view: { scene, decision, planner }, draft }: { view: TableView; draft: Draft }): ReactNode {
  const { amend } = planner;
  const [command] = draft.commands;
  if (command?.type === 'chooseEnd') {
    const choices = ENDS.map((end) => ({ value: end, label: end === 'top' ? 'Top end' : 'Bottom end' }));
    const choose = (end: (typeof ENDS)[number]): void => amend({ option: ENDS.indexOf(end) });
    return <Choices label="End" choices={choices} value={command.end} onChoose={choose} />;
  }
  if (decision?.kind !== 'placement' && decision?.kind !== 'nextMech') return null;
  const mechs = decision.kind === 'placement' ? mechsToPlace(scene.state) : nextMechs(scene);
  return (
    <Choices
      label="Mech"
      choices={mechs.map(({ id, spec }) => ({ value: id, label: spec.name }))}
      value={draft.mech}
      onChoose={(mech) => amend({ mech })}
    />
  );
}

/** With nothing to weigh up: the mech in focus, and any planned route. */
export function Overview({ view, focus }: { view: TableView; focus: MechId | undefined }): ReactNode {
  const { scene, draft, tray, playing } = view;
  const planned = draft?.scene ?? scene;
  const mech = focus === undefined ? undefined : mechOf(planned.state, focus);
  const landed = playing && tray.fresh && tray.struck?.mech === focus ? tray.struck : null;
  return (
    <>
      {mech && <MechSheet scene={planned} mech={mech} landed={landed} />}
      {draft && <SetupChoice view={view} draft={draft} />}
      {mech && !playing && <PilotFacts scene={planned} mech={mech} brief />}
      {draft?.walk && <RoutePanel scene={scene} walk={draft.walk} />}
    </>
  );
}
