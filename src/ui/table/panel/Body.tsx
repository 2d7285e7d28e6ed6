import type { ReactNode } from 'react';
import { mechOf, openFrame } from '../../../engine/model/lookup';
import type { MechId } from '../../../engine/model/terms';
import { usePlanning } from '../../../store/planning';
import type { TableView } from '../../../store/table';
import { ActionPanel } from './ActionPanel';
import { DefencePanel } from './DefencePanel';
import { Inspection } from './Inspection';
import { MeleePanel } from './MeleePanel';
import { Log, Overview } from './Overview';
import { ShotPanel } from './ShotPanel';

export function Body({ view, focus }: { view: TableView; focus: MechId | undefined }): ReactNode {
  const { draft, decision, scene } = view;
  const inspected = usePlanning((planning) => planning.inspected);
  const [command] = draft?.commands ?? [];
  if (inspected !== null) return <Inspection view={view} id={inspected} />;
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
