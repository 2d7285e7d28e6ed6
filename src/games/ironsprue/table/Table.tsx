import { type ReactNode } from 'react';
import { mechOf, openFrame } from '../../../engine/ironsprue/model/lookup';
import type { MechId } from '../../../engine/ironsprue/model/terms';
import { isGameOver } from '../words/progress';
import { usePlanning } from './planning';
import type { TableView } from './tableView';
import { TableBoard } from './board/TableBoard';
import { Actions } from './dock/Actions';
import { ActiveMech } from './dock/ActiveMech';
import { DiceTray } from './dock/DiceTray';
import './dock/dock.css';
import { Panel } from './panel/Panel';
import './panel/panel.css';
import { Prompt } from './Prompt';
import './table.css';
import './small.css';
import { TopBar } from './TopBar';
import { Announcer } from './Announcer';
import { Result } from './Result';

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
  /** Goes below the board. */
  children?: ReactNode;
}

export function Table({ view, onNextGame, marks, children }: TableProps): ReactNode {
  const { scene, decision, playing } = view;
  const inspected = usePlanning((planning) => planning.inspected);
  const focus = focusOf(view);
  const active = openFrame(scene.state, 'activation');
  const side = view.draft ? decision?.side : active && mechOf(scene.state, active.mech).side;
  return (
    <>
      {/* Outside what is busy, so that it is heard while the dice land. */}
      <Announcer view={view} />
      <main
        className={`table ${side === undefined ? '' : `side-${side}`}`}
        aria-busy={playing}
        data-decisions={scene.state.decisions}
      >
        <h1 className="unseen-words">The table</h1>
        <TopBar scene={scene} />
        <div className="stage" data-testid="stage">
          <TableBoard view={view} focus={inspected ?? focus} marks={marks} />
          <Prompt view={view} />
          {children}
          {onNextGame && isGameOver(scene.state) && !playing && <Result scene={scene} onNext={onNextGame} />}
        </div>
        <h2 className="unseen-words">Actions, dice and details</h2>
        <div className="dock" data-testid="dock">
          <ActiveMech view={view} />
          <Actions view={view} />
          <DiceTray view={view} />
        </div>
        <Panel view={view} focus={focus} />
      </main>
    </>
  );
}
