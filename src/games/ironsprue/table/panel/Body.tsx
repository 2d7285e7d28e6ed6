import { type ReactNode, useEffect } from 'react';
import { mechOf, openFrame } from '../../../../engine/ironsprue/model/lookup';
import type { MechId } from '../../../../engine/ironsprue/model/terms';
import { oddsWorker } from '../odds';
import { usePlanning } from '../planning';
import type { TableView } from '../tableView';
import { ActionPanel } from './ActionPanel';
import { DefencePanel } from './DefencePanel';
import { Inspection } from './Inspection';
import { Log } from '../../../../ui/log/Log';
import { MeleePanel } from './MeleePanel';
import { Overview } from './Overview';
import { ShotPanel } from './ShotPanel';
import styles from './body.module.css';

export function Body({ view, focus }: { view: TableView; focus: MechId | undefined }): ReactNode {
  const { draft, decision, scene } = view;
  const inspected = usePlanning((planning) => planning.inspected);
  const choosing = decision !== null;
  useEffect(() => {
    if (choosing) oddsWorker.start();
  }, [choosing]);
  const [command] = draft?.commands ?? [];
  // The log keeps its place whatever is above it, and so is not written out again.
  const overLog = (sheet: ReactNode, className?: string): ReactNode => (
    <>
      {sheet}
      <Log className={className} />
    </>
  );
  if (inspected !== null) return <Inspection view={view} id={inspected} />;
  if (draft?.mech === undefined) return overLog(<Overview view={view} focus={focus} />);
  const mech = mechOf(draft.scene.state, draft.mech);
  if (decision?.kind === 'defence') return overLog(<DefencePanel draft={draft} decision={decision} />);
  if (command && openFrame(scene.state, 'melee')) return overLog(<MeleePanel draft={draft} command={command} />);
  if (draft.orders)
    return overLog(<ShotPanel view={view} draft={draft} mech={mech} orders={draft.orders} />, styles.underShot);
  return draft.action ? (
    <ActionPanel view={view} draft={draft} mech={mech} />
  ) : (
    overLog(<Overview view={view} focus={focus} />)
  );
}
