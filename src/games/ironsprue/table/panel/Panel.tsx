import { memo, type ReactNode, useEffect } from 'react';
import { mechAt, mechOf, openFrame } from '../../../../engine/ironsprue/model/lookup';
import type { MechId } from '../../../../engine/ironsprue/model/terms';
import { oddsWorker } from '../odds';
import { usePlanning } from '../planning';
import type { TableView } from '../tableView';
import { ActionPanel } from './ActionPanel';
import { DefencePanel } from './DefencePanel';
import { Inspection } from './Inspection';
import { Log } from '../../../../ui/log/Log';
import { MeleePanel } from '../exchange/meleeViews';
import { Overview } from './Overview';
import { ShotPanel } from './ShotPanel';
import { useInspectionKeys } from '../../../../ui/table/InspectionTools';
import { TablePanel } from '../../../../ui/table/TableLayout';
import { Footer } from './Footer';
import styles from './panel.module.css';
import { isBattleAction } from '../draft/draft';

/** The panel that suits what is being chosen. */
function bodyOf(view: TableView, focus: MechId | undefined): ReactNode {
  const { draft, decision, scene, battle } = view;
  const [command] = draft?.commands ?? [];
  // The log keeps its place whatever is above it, and so is not written out again.
  const overLog = (sheet: ReactNode, className?: string): ReactNode => (
    <>
      {sheet}
      <Log className={className} />
    </>
  );
  const melee = openFrame(scene.state, 'melee');
  if (draft?.mech === undefined) return overLog(!melee && <Overview view={view} focus={focus} />);
  const mech = mechOf(draft.scene.state, draft.mech);
  if (decision?.kind === 'defence') return overLog(<DefencePanel draft={draft} decision={decision} />);
  if (command && melee) return overLog(<MeleePanel draft={draft} command={command} />);
  if (draft.orders)
    return overLog(<ShotPanel view={view} draft={draft} mech={mech} orders={draft.orders} />, styles.underShot);
  if (isBattleAction(draft.action))
    return battle && <battle.ActionPanel view={view} draft={draft} mech={mech} action={draft.action} />;
  if (draft.action) return <ActionPanel view={view} draft={draft} mech={mech} action={draft.action} />;
  return overLog(<Overview view={view} focus={focus} />);
}

export const Panel = memo(function Panel({ view, focus }: { view: TableView; focus: MechId | undefined }): ReactNode {
  const inspected = usePlanning((planning) => planning.inspected);
  const choosing = view.decision !== null;
  useEffect(() => {
    if (choosing) oddsWorker.start();
  }, [choosing]);
  useInspectionKeys(view.planner, focus, (hex) => mechAt(view.scene.state, hex)?.id);
  return (
    <TablePanel footer={<Footer view={view} />}>
      {inspected === null ? bodyOf(view, focus) : <Inspection view={view} id={inspected} />}
    </TablePanel>
  );
});
