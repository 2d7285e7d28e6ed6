import { type ReactNode, useLayoutEffect } from 'react';
import { useMatch, useMatchStore, usePlayback } from '../../store/match/hooks';
import { timelineIn } from '../../store/match/replay';
import { trackReplay } from '../../store/matchScreens';
import { ButtonLink } from '../kit/Button';
import { PromptBox } from '../table/PromptBox';
import { ResultCard } from '../table/ResultCard';
import { TableLayout } from '../table/TableLayout';
import { NoteDialog } from './NoteDialog';
import { Scrubber } from './Scrubber';
import { Transport } from './Transport';

/** Puts the cursor in the viewer's hands, and then shows `children`. `tooEarly` says why a match has no replay yet. */
export function ReplayScreen({ tooEarly, children }: { tooEarly: string; children: ReactNode }): ReactNode {
  const store = useMatchStore();
  const timeline = useMatch(timelineIn);
  const replaying = usePlayback((playback) => playback.replaying);
  useLayoutEffect(() => trackReplay(store), [store]);
  if (timeline) return replaying && children;
  return (
    <main>
      <ResultCard>
        <h1>Nothing to replay</h1>
        <p>{tooEarly}</p>
        <ButtonLink primary href="#/table">
          Back to the game
        </ButtonLink>
      </ResultCard>
    </main>
  );
}

type ReplayLayoutProps = Record<'bar' | 'board' | 'acting' | 'tray' | 'panel', ReactNode> & {
  caption: string;
  strip?: ReactNode;
};

/** A game's table, with the timeline and the replay's controls among its pieces. */
export function ReplayLayout({ bar, board, caption, strip, acting, tray, panel }: ReplayLayoutProps): ReactNode {
  const running = usePlayback((playback) => playback.running);
  const decisions = usePlayback(({ shown }) => shown.decisions);
  return (
    <>
      <TableLayout
        heading="Replay"
        still={!running}
        aria-busy={running}
        data-testid="replay"
        data-decisions={decisions}
        bar={bar}
        stage={
          <>
            {board}
            <PromptBox who="Replay">
              <span className="clip">{caption}</span>
            </PromptBox>
          </>
        }
        strip={strip}
        timeline={<Scrubber />}
        dock={
          <>
            {acting}
            <Transport />
            {tray}
          </>
        }
        panel={panel}
      />
      <NoteDialog />
    </>
  );
}
