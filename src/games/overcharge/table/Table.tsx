import clsx from 'clsx';
import { type ReactNode, useMemo } from 'react';
import type { UnitId } from '../../../engine/overcharge/model/terms';
import { activeUnit } from '../../../engine/overcharge/turn/current';
import { TableLayout } from '../../../ui/table/TableLayout';
import { Announcer } from './Announcer';
import { TableBoard } from './board/TableBoard';
import { Actions } from './dock/Actions';
import { ActiveUnit } from './dock/ActiveUnit';
import { DiceTray } from './dock/DiceTray';
import { Panel } from './panel/Panel';
import { Prompt } from './Prompt';
import { Strip } from './strip/Strip';
import styles from './table.module.css';
import type { TableView } from './tableView';
import { TopBar } from './TopBar';

/** The unit whose sheet is open: the one under attack while dice land, and else the one that is choosing or acting. */
export const focusOf = ({ scene, draft, struck }: TableView): UnitId | undefined =>
  struck ?? draft?.unit ?? (scene.state.battle?.turn ? activeUnit(scene).id : undefined);

interface Props {
  view: TableView;
  /** Drawn on the board, under the units. */
  marks?: ReactNode;
  coach?: ReactNode;
  /** A card over the board. */
  children?: ReactNode;
}

export function Table({ view, marks, coach, children }: Props): ReactNode {
  const { scene, decision, plan, playing, store, planner, tray } = view;
  // An area follows the pointer, and the strip, the bar and the tray need not be drawn again as it does.
  const steady = useMemo(() => ({ scene, decision, store, planner }), [scene, decision, store, planner]);
  const { units, battle, decisions } = scene.state;
  const side = decision?.side ?? units[battle?.turn?.unit ?? -1]?.side;
  const coached = coach !== undefined;
  // On a phone, the odds come before the actions once there are any.
  const aimed = plan.choice !== undefined || (plan.target ?? plan.thing) !== undefined || plan.ending;
  const stage = (
    <>
      <Strip view={steady} />
      <TableBoard view={view} marks={marks} />
      <Prompt view={view} coached={coached} />
      {children}
    </>
  );
  const dock = (
    <>
      <ActiveUnit view={view} />
      <Actions view={view} className={styles.actions} />
      <DiceTray tray={tray} className={styles.tray} />
    </>
  );
  return (
    <>
      <Announcer view={view} />
      <TableLayout
        {...{ stage, coach, dock }}
        heading="The table"
        className={clsx(
          styles.table,
          coached && styles.coached,
          aimed && styles.aimed,
          side !== undefined && `side-${side}`,
        )}
        aria-busy={playing}
        data-decisions={decisions}
        data-asking={decision?.kind}
        bar={<TopBar view={steady} />}
        panel={<Panel view={view} focus={focusOf(view)} />}
      />
    </>
  );
}
