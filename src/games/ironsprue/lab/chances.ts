import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { decisionAt } from '../../../saves/branch';
import { eventsOf, type Match } from '../../../saves/match';
import { fold } from '../../../engine/core/step';
import type { Chances } from '../trials/winChance';
import { ironsprue } from '../files/game';
import { usePlayback, useStoreOf } from '../../../store/match/hooks';
import { scrubTo } from '../../../store/match/replay';
import { runOnWorkers } from '../../../store/runOnWorkers';
import type { LabJobs } from './lab.worker';
import { createLabWorker } from './labWorker';
import { ironsprueRules } from '../../../engine/ironsprue/rules';
import type { Ironsprue } from '../../../engine/ironsprue/types';

export const PLAY_OUTS = 200;

interface Estimate extends Chances {
  failure: string | null;
}

const NONE: Estimate = { wins: [0, 0], draws: 0, failed: 0, failure: null };

const added = (sum: Estimate, { wins, draws, failed }: Chances): Estimate => ({
  ...sum,
  wins: [sum.wins[0] + wins[0], sum.wins[1] + wins[1]],
  draws: sum.draws + draws,
  failed: sum.failed + failed,
});

/** Who wins from the replay's last decision: null until it is asked for, and again once the replay moves to another. */
export function useChances(): { estimate: Estimate | null; ask: () => void } {
  const store = useStoreOf(ironsprue);
  const match = useStore(store, (state) => state.match);
  const [asked, setAsked] = useState<{ match: Match<Ironsprue>; decision: number } | null>(null);
  const [estimate, setEstimate] = useState(NONE);
  const here = usePlayback(
    ({ cursor }) =>
      asked !== null && asked.match.save.record === match.save.record && decisionAt(match, cursor) === asked.decision,
  );
  if (asked && !here) setAsked(null);

  useEffect(() => {
    if (!asked) return undefined;
    const { pack, save } = asked.match;
    const scene = { pack, state: fold(ironsprueRules, eventsOf(save.record.slice(0, asked.decision))) };
    return runOnWorkers<LabJobs, Chances[]>({
      createWorker: createLabWorker,
      prepare: (worker) => worker.playOuts(scene),
      span: [0, PLAY_OUTS],
      take: (games) => setEstimate((sum) => games.reduce(added, sum)),
      end: (failure) => setEstimate((sum) => ({ ...sum, failure })),
    });
  }, [asked]);

  const ask = (): void => {
    const { cursor } = store.getState().playback;
    scrubTo(store, cursor);
    setEstimate(NONE);
    setAsked({ match, decision: decisionAt(match, cursor) });
  };
  return { estimate: here ? estimate : null, ask };
}
