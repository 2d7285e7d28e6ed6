import { type ReactNode, useEffect, useLayoutEffect, useMemo } from 'react';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { isGameOver } from '../words/progress';
import { resultText } from '../words/names';
import type { Timeline } from '../words/timeline';
import { resumeGame } from '../table/matches';
import { useMatch } from '../../../store/match';
import { usePlanning } from '../table/planning';
import { usePlayback } from '../../../store/playback';
import { resumeReplay, useTimeline } from '../../../store/replay';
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

function ReplayTable({ pack, timeline }: { pack: Pack; timeline: Timeline }): ReactNode {
  const view = useTableView(pack);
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
            <Transport />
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
  const pack = useMatch(({ open }) => open?.match.pack);
  const timeline = useTimeline();
  const replaying = usePlayback((playback) => playback.replaying);
  useEffect(() => {
    if (!pack) void resumeGame(undefined, 'replay');
  }, [pack]);
  useLayoutEffect(resumeReplay, [timeline]);
  if (!pack) return null;
  if (timeline) return replaying && <ReplayTable pack={pack} timeline={timeline} />;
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
