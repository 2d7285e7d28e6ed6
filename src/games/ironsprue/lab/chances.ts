import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { decisionAt } from '../../../saves/branch';
import { eventsOf, type Match } from '../../../saves/match';
import { fold } from '../../../engine/core/step';
import type { Finish } from '../trials/playFromHere';
import { ironsprue } from '../files/game';
import { usePlayback, useStoreOf } from '../../../store/match/hooks';
import { scrubTo } from '../../../store/match/replay';
import { runOnWorkers } from '../../../store/runOnWorkers';
import type { LabJobs } from './lab.worker';
import { createLabWorker } from './labWorker';
import { ironsprueRules } from '../../../engine/ironsprue/rules';
import type { Ironsprue } from '../../../engine/ironsprue/types';

export const PLAY_OUTS = 200;

interface Estimate {
  finishes: Finish[];
  failure: string | null;
}

const NONE: Estimate = { finishes: [], failure: null };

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
    return runOnWorkers<LabJobs, Finish[]>({
      createWorker: createLabWorker,
      prepare: (worker) => worker.playOuts(scene),
      span: [0, PLAY_OUTS],
      take: (more) => setEstimate((sum) => ({ ...sum, finishes: [...sum.finishes, ...more] })),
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
