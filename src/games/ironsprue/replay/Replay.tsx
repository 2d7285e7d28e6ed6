import { type ReactNode, useLayoutEffect, useMemo } from 'react';
import type { Timeline } from '../../../saves/timeline';
import { useMatch, useMatchStore, usePlayback } from '../../../store/match/hooks';
import { timelineIn } from '../../../store/match/replay';
import { trackReplay } from '../../../store/matchScreens';
import { isGameOver } from '../words/progress';
import { resultText } from '../words/names';
import { usePlanning } from '../table/planning';
import { useTableView } from '../table/tableView';
import { useAfterPaint } from '../../../ui/kit/afterPaint';
import { TableBoard } from '../table/board/TableBoard';
import { ActiveMech } from '../table/dock/ActiveMech';
import { DiceTray } from '../table/dock/DiceTray';
import { focusOf } from '../table/Table';
import { TopBar } from '../table/TopBar';
import { NoteDialog } from '../../../ui/replay/NoteDialog';
import '../../../ui/replay/replay.css';
import { ReplayPanel } from './ReplayPanel';
import { Scrubber } from '../../../ui/replay/Scrubber';
import { Transport } from '../../../ui/replay/Transport';
import { ButtonLink } from '../../../ui/kit/Button';
import { TableLayout } from '../../../ui/table/TableLayout';
import { PromptBox } from '../../../ui/table/PromptBox';
import { ResultCard } from '../../../ui/table/ResultCard';

function ReplayTable({ timeline }: { timeline: Timeline }): ReactNode {
  const view = useTableView();
  const { state } = view.scene;
  const running = usePlayback((playback) => playback.running);
  const inspected = usePlanning((planning) => planning.inspected);
  // Portraits cost as much to draw as all the rest, so under a scrub they follow the board and the dice.
  const trailing = useAfterPaint(view);
  const activeMech = useMemo(() => <ActiveMech view={trailing} />, [trailing]);
  const focus = focusOf(trailing) ?? trailing.scene.state.order.at(-1) ?? 0;
  const result = isGameOver(state) ? state.results.at(-1) : undefined;
  const hint = state.round === 0 ? 'Play, step, or drag the timeline.' : 'Pick a mech to inspect it.';
  return (
    <>
      <TableLayout
        heading="Replay"
        still={!running}
        aria-busy={running}
        data-testid="replay"
        data-decisions={state.decisions}
        bar={<TopBar scene={trailing.scene} replay />}
        stage={
          <>
            <TableBoard view={view} focus={inspected ?? focus} />
            <PromptBox who="Replay">
              <span className="clip">{result ? resultText(state, result) : hint}</span>
            </PromptBox>
          </>
        }
        timeline={<Scrubber timeline={timeline} />}
        dock={
          <>
            {activeMech}
            <Transport timeline={timeline} />
            <DiceTray view={view} />
          </>
        }
        panel={<ReplayPanel view={trailing} focus={focus} timeline={timeline} />}
      />
      <NoteDialog />
    </>
  );
}

/** The table with its cursor in the viewer's hands. */
export default function Replay(): ReactNode {
  const store = useMatchStore();
  const timeline = useMatch(timelineIn);
  const replaying = usePlayback((playback) => playback.replaying);
  useLayoutEffect(() => trackReplay(store), [store]);
  if (timeline) return replaying && <ReplayTable timeline={timeline} />;
  return (
    <main>
      <ResultCard>
        <h1>Nothing to replay</h1>
        <p>A replay begins once both teams are revealed.</p>
        <ButtonLink primary href="#/table">
          Back to the game
        </ButtonLink>
      </ResultCard>
    </main>
  );
}
