import clsx from 'clsx';
import type { ReactNode } from 'react';
import { mechOf, openFrame } from '../../../engine/ironsprue/model/lookup';
import type { MechId } from '../../../engine/ironsprue/model/terms';
import { isGameOver } from '../words/progress';
import { usePlanning } from './planning';
import type { TableView } from './tableView';
import { TableBoard } from './board/TableBoard';
import { Actions } from './dock/Actions';
import { ActiveMech } from './dock/ActiveMech';
import { DiceTray } from './dock/DiceTray';
import { Exchange } from './exchange/Exchange';
import { Panel } from './panel/Panel';
import { Prompt } from './Prompt';
import { TopBar } from './TopBar';
import { Announcer } from './Announcer';
import { Result } from './Result';
import { TableLayout } from '../../../ui/table/TableLayout';
import styles from './table.module.css';

/** The mech whose sheet is open: the one under fire while dice land, and else the one that is choosing. */
export function focusOf({ scene, playing, tray, draft }: TableView): MechId | undefined {
  const activation = openFrame(scene.state, 'activation');
  const struck = playing && tray.fresh ? tray.struck?.mech : undefined;
  return struck ?? draft?.mech ?? activation?.mech;
}

interface TableProps {
  view: TableView;
  /** Without it, the end of a game brings up no result. */
  onNextGame?: () => void;
  /** Drawn on the board, under the mechs. */
  marks?: ReactNode;
  /** A lesson's card, below the board. */
  coach?: ReactNode;
  /** Stands where a result would. */
  children?: ReactNode;
}

export function Table({ view, onNextGame, marks, coach, children }: TableProps): ReactNode {
  const { scene, decision, playing, plan, battle } = view;
  const inspected = usePlanning((planning) => planning.inspected);
  const focus = focusOf(view);
  const active = openFrame(scene.state, 'activation');
  const side = view.draft ? decision?.side : active && mechOf(scene.state, active.mech).side;
  const fromActions = plan.action && plan.target === undefined && plan.stops.length === 0;
  return (
    <>
      <Announcer view={view} />
      <TableLayout
        heading="The table"
        className={clsx(
          styles.table,
          side !== undefined && `side-${side}`,
          coach && [styles.coached, fromActions && styles.fromActions],
        )}
        aria-busy={playing}
        data-decisions={scene.state.decisions}
        bar={<TopBar scene={scene} />}
        stage={
          <>
            <Exchange view={view}>
              <TableBoard view={view} focus={inspected ?? focus} marks={marks} />
            </Exchange>
            <Prompt view={view} coached={coach !== undefined} />
            {children}
            {onNextGame && isGameOver(scene.state) && !playing && <Result scene={scene} onNext={onNextGame} />}
          </>
        }
        coach={coach}
        strip={battle && <battle.Strip view={view} />}
        dock={
          <>
            <ActiveMech view={view} className={styles.activeMech} />
            <Actions view={view} className={styles.actions} />
            <DiceTray view={view} className={styles.tray} />
          </>
        }
        panel={<Panel view={view} focus={focus} />}
      />
    </>
  );
}
