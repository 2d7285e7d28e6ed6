import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Types } from '../../engine/core/rules';
import type { MatchPlanner } from '../../store/match/planner';
import { useKeys } from '../kit/useKeys';
import { TablePanel } from '../table/TableLayout';
import styles from './replay-aside.module.css';
import { ReplayFooter } from './ReplayFooter';
import { WholeLog } from './WholeLog';

interface ReplayAsideProps<T extends Types, Plan> {
  planner: MatchPlanner<T, Plan>;
  /** The mech in play, and its sheet. */
  focus: number;
  sheet: ReactNode;
  /** Takes the place of the sheet and the log while a mech is inspected. */
  inspection: ReactNode;
  /** Who wins from here. */
  chances: ReactNode;
  /** It may set `--sheet-height`. */
  className?: string;
}

/** The panel of a replay. */
export function ReplayAside<T extends Types, Plan>(props: ReplayAsideProps<T, Plan>): ReactNode {
  const { planner, focus, sheet, inspection, chances, className } = props;
  const { inspect, toggleView } = planner;
  useKeys({ y: toggleView, i: () => inspect(inspection ? null : focus), escape: () => inspect(null) });
  return (
    <TablePanel footer={<ReplayFooter>{chances}</ReplayFooter>}>
      {inspection ?? (
        <>
          <div className={clsx(styles.sheet, className)}>{sheet}</div>
          <WholeLog />
        </>
      )}
    </TablePanel>
  );
}
