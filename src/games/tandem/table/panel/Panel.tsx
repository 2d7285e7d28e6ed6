import { memo, type ReactNode } from 'react';
import { unitAt } from '../../../../engine/tandem/board/ground';
import type { UnitId } from '../../../../engine/tandem/model/terms';
import { Remark } from '../../../../ui/kit/Remark';
import { Log } from '../../../../ui/log/Log';
import { useInspectionKeys } from '../../../../ui/table/InspectionTools';
import { PressFooter } from '../../../../ui/table/PressFooter';
import { TablePanel } from '../../../../ui/table/TableLayout';
import { useBeat } from '../../../../ui/table/useBeat';
import { DeclarePanel } from '../declare/DeclarePanel';
import { cancel } from '../intents';
import { isUnplanned, usePlanning } from '../planning';
import type { TableView } from '../tableView';
import { ActionPanel } from './ActionPanel';
import { BlowPanel } from './BlowPanel';
import { Inspection } from './Inspection';
import { Overview } from './Overview';
import styles from './panel.module.css';
import { pressesOf } from './presses';

/** The sheet that suits what is being chosen. */
function sheetOf(view: TableView, focus: UnitId | undefined): ReactNode {
  const { draft, decision } = view;
  if (draft?.declarations) return <DeclarePanel view={view} draft={draft} />;
  if (draft && decision?.kind === 'blow') return <BlowPanel view={view} draft={draft} />;
  if (draft?.action ?? draft?.forecast) return <ActionPanel view={view} draft={draft} />;
  return <Overview view={view} focus={focus} />;
}

function Footer({ view }: { view: TableView }): ReactNode {
  const { decision, draft, plan, scene, handingOver } = view;
  const question = decision ? JSON.stringify([decision, scene.state.battle?.round]) : handingOver ? 'hand over' : null;
  return (
    <PressFooter
      asked={view}
      presses={pressesOf(view)}
      refusal={draft?.refusal}
      planned={!isUnplanned(plan)}
      beat={useBeat(question, 'turnEnded')}
      over={scene.state.phase !== 'battle' || scene.state.battle?.stage === 'over'}
      onCancel={() => cancel(view)}
    />
  );
}

export const Panel = memo(function Panel({ view, focus }: { view: TableView; focus: UnitId | undefined }): ReactNode {
  const inspected = usePlanning((planning) => planning.inspected);
  useInspectionKeys(view.planner, focus, (square) => unitAt(view.scene.state, square)?.id);
  return (
    <TablePanel footer={<Footer view={view} />}>
      {view.secret && <Remark tone="note">For the GM’s eyes only.</Remark>}
      {inspected === null ? (
        <>
          {sheetOf(view, focus)}
          <Log className={styles.log} />
        </>
      ) : (
        <Inspection view={view} id={inspected} />
      )}
    </TablePanel>
  );
});
