import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { UnitId } from '../../../engine/tandem/model/terms';
import { TableLayout } from '../../../ui/table/TableLayout';
import { Announcer } from './Announcer';
import { TableBoard } from './board/TableBoard';
import { OutlookTable } from './declare/OutlookTable';
import { Actions } from './dock/Actions';
import { ActiveUnit } from './dock/ActiveUnit';
import { DiceTray } from './dock/DiceTray';
import { Panel } from './panel/Panel';
import { usePlanning } from './planning';
import { Prompt } from './Prompt';
import styles from './table.module.css';
import type { TableView } from './tableView';
import { TopBar } from './TopBar';
import { TurnTrack } from './track/TurnTrack';

/** The unit whose sheet is open: the one under attack while dice land, and else the one that is choosing or acting. */
export const focusOf = ({ scene, draft, struck }: TableView): UnitId | undefined =>
  struck ?? draft?.unit ?? scene.state.battle?.turn?.unit;

interface TableProps {
  view: TableView;
  /** Drawn on the board, under the mechs. */
  marks?: ReactNode;
  /** A lesson's card, below the board. */
  coach?: ReactNode;
  /** A card over the board, such as the result. */
  children?: ReactNode;
}

export function Table({ view, marks, coach, children }: TableProps): ReactNode {
  const { scene, decision, draft, playing } = view;
  const inspected = usePlanning((planning) => planning.inspected);
  const focus = focusOf(view);
  // On a phone the odds of an attack that was picked on the board come before the Actions.
  const fromBoard = view.plan.target !== undefined && !view.plan.choice;
  const side = decision?.side ?? scene.state.units[scene.state.battle?.turn?.unit ?? -1]?.side;
  return (
    <>
      <Announcer view={view} />
      <TableLayout
        heading="The table"
        className={clsx(
          styles.table,
          coach !== undefined && styles.coached,
          fromBoard && styles.aimed,
          side !== undefined && `side-${side}`,
        )}
        aria-busy={playing}
        data-decisions={scene.state.decisions}
        data-asking={decision?.kind}
        bar={<TopBar view={view} />}
        stage={
          <>
            <TurnTrack view={view} />
            <TableBoard view={view} focus={inspected ?? focus} marks={marks} />
            <Prompt view={view} coached={coach !== undefined} />
            {children}
          </>
        }
        coach={coach}
        dock={
          <>
            <ActiveUnit view={view} className={styles.active} />
            {draft?.declarations ? (
              <OutlookTable draft={draft} className={styles.outlook} />
            ) : (
              <>
                <Actions view={view} className={styles.actions} />
                <DiceTray view={view} className={styles.tray} />
              </>
            )}
          </>
        }
        panel={<Panel view={view} focus={focus} />}
      />
    </>
  );
}
