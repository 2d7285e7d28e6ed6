import { type ReactNode, useMemo } from 'react';
import { isGameOver } from '../words/progress';
import { resultText } from '../words/names';
import { usePlanning } from '../table/planning';
import { useTableView } from '../table/tableView';
import { useAfterPaint } from '../../../ui/kit/afterPaint';
import { TableBoard } from '../table/board/TableBoard';
import { ActiveMech } from '../table/dock/ActiveMech';
import { DiceTray } from '../table/dock/DiceTray';
import { Exchange } from '../table/exchange/Exchange';
import { focusOf } from '../table/Table';
import { TopBar } from '../table/TopBar';
import { ReplayLayout, ReplayScreen } from '../../../ui/replay/ReplayScreen';
import { ReplayPanel } from './ReplayPanel';
import { WithBattleViews } from '../table/battle/WithBattleViews';

function ReplayTable(): ReactNode {
  const view = useTableView();
  const { state } = view.scene;
  const inspected = usePlanning((planning) => planning.inspected);
  // Portraits cost as much to draw as all the rest, so under a scrub they follow the board and the dice.
  const trailing = useAfterPaint(view);
  const activeMech = useMemo(() => <ActiveMech view={trailing} />, [trailing]);
  const focus = focusOf(trailing) ?? trailing.scene.state.order.at(-1) ?? 0;
  const result = isGameOver(state) ? state.results.at(-1) : undefined;
  const hint = state.round === 0 ? 'Play, step, or drag the timeline.' : 'Pick a mech to inspect it.';
  return (
    <ReplayLayout
      bar={<TopBar scene={trailing.scene} replay />}
      board={
        <Exchange view={view}>
          <TableBoard view={view} focus={inspected ?? focus} />
        </Exchange>
      }
      caption={result ? resultText(state, result) : hint}
      strip={trailing.battle && <trailing.battle.Strip view={trailing} />}
      acting={activeMech}
      tray={<DiceTray view={view} />}
      panel={<ReplayPanel view={trailing} focus={focus} />}
    />
  );
}

export default function Replay(): ReactNode {
  return (
    <ReplayScreen tooEarly="A replay begins once both teams are revealed.">
      <WithBattleViews>
        <ReplayTable />
      </WithBattleViews>
    </ReplayScreen>
  );
}
