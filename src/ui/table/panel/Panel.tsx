import { memo, type ReactNode } from 'react';
import { ENDS } from '../../../engine/board/ends';
import { mechsToPlace } from '../../../engine/flow/deployment';
import { nextMechs } from '../../../engine/flow/rounds';
import { mechAt, mechOf, openFrame } from '../../../engine/model/lookup';
import type { MechId } from '../../../engine/model/terms';
import type { Draft } from '../../../store/draft/draft';
import { amend, inspect, toggleView, usePlanning } from '../../../store/planning';
import type { TableView } from '../../../store/table';
import { Choices } from '../../kit/Choices';
import { useKeys } from '../../kit/useKeys';
import { Silhouette } from '../Silhouette';
import { ActionPanel } from './ActionPanel';
import { DefencePanel } from './DefencePanel';
import { Footer } from './Footer';
import { Log } from './Log';
import { MechFacts } from './MechFacts';
import { MechHeading } from './MechHeading';
import { MeleePanel } from './MeleePanel';
import { PilotFacts } from './PilotFacts';
import { RoutePanel } from './RoutePanel';
import { ShotPanel } from './ShotPanel';

export function Inspection({ view: { scene }, id }: { view: TableView; id: MechId }): ReactNode {
  const showingView = usePlanning((planning) => planning.showingView);
  const mech = mechOf(scene.state, id);
  return (
    <>
      <MechHeading scene={scene} mech={mech} />
      <Silhouette scene={scene} mech={mech} />
      <MechFacts scene={scene} mech={mech} />
      <div className="choices inspection-tools">
        <button
          type="button"
          className="button"
          aria-pressed={showingView}
          disabled={mech.status !== 'standing'}
          onClick={toggleView}
        >
          Field of view <kbd>Y</kbd>
        </button>
        <button type="button" className="button" onClick={() => inspect(null)}>
          Close <kbd>Esc</kbd>
        </button>
      </div>
    </>
  );
}

function SetupChoice({ view: { scene, decision }, draft }: { view: TableView; draft: Draft }): ReactNode {
  const [command] = draft.commands;
  if (command?.type === 'chooseEnd') {
    const choices = ENDS.map((end) => ({ value: end, label: end === 'top' ? 'Top end' : 'Bottom end' }));
    return (
      <Choices
        label="End"
        choices={choices}
        value={command.end}
        onChoose={(end) => amend({ option: ENDS.indexOf(end) })}
      />
    );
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

/** With nothing to weigh up: the mech in focus, any planned route, and the log. */
function Overview({ view, focus }: { view: TableView; focus: MechId | undefined }): ReactNode {
  const { scene, draft, tray, playing } = view;
  const planned = draft?.scene ?? scene;
  const mech = focus === undefined ? undefined : mechOf(planned.state, focus);
  return (
    <>
      {mech && <MechHeading scene={planned} mech={mech} />}
      {mech && (
        <Silhouette
          scene={planned}
          mech={mech}
          landed={playing && tray.fresh && tray.struck?.mech === mech.id ? tray.struck : null}
        />
      )}
      {draft && <SetupChoice view={view} draft={draft} />}
      {mech && !playing && <PilotFacts scene={planned} mech={mech} brief />}
      {draft?.walk && <RoutePanel scene={scene} walk={draft.walk} />}
      <Log pack={scene.pack} />
    </>
  );
}

function Body({ view, focus }: { view: TableView; focus: MechId | undefined }): ReactNode {
  const { draft, decision, scene } = view;
  const [command] = draft?.commands ?? [];
  if (draft?.mech === undefined) return <Overview view={view} focus={focus} />;
  const mech = mechOf(draft.scene.state, draft.mech);
  if (decision?.kind === 'defence')
    return (
      <>
        <DefencePanel draft={draft} decision={decision} />
        <Log pack={scene.pack} />
      </>
    );
  if (command && openFrame(scene.state, 'melee'))
    return (
      <>
        <MeleePanel draft={draft} command={command} />
        <Log pack={scene.pack} />
      </>
    );
  if (draft.orders)
    return (
      <>
        <ShotPanel view={view} draft={draft} mech={mech} orders={draft.orders} />
        <Log pack={scene.pack} />
      </>
    );
  return draft.action ? <ActionPanel draft={draft} mech={mech} /> : <Overview view={view} focus={focus} />;
}

export const Panel = memo(function Panel({ view, focus }: { view: TableView; focus: MechId | undefined }): ReactNode {
  const inspected = usePlanning((planning) => planning.inspected);
  const toggleSheet = (): void => {
    const { hover } = usePlanning.getState();
    const pointed = hover === null ? undefined : mechAt(view.scene.state, hover)?.id;
    if (pointed !== undefined && pointed !== inspected) inspect(pointed);
    else inspect(inspected === null ? (focus ?? null) : null);
  };
  useKeys({ y: toggleView, i: toggleSheet });
  return (
    <aside className="panel" aria-label="Details">
      <div className="panel-body">
        {inspected === null ? <Body view={view} focus={focus} /> : <Inspection view={view} id={inspected} />}
      </div>
      <Footer view={view} />
    </aside>
  );
});
