import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Types } from '../../engine/core/rules';
import { fold } from '../../engine/core/step';
import { decisionAt } from '../../saves/branch';
import type { Game } from '../../saves/game';
import { eventsOf, type Match } from '../../saves/match';
import type { Finish } from '../../sim/playOut';
import { usePlayback, useStoreOf } from '../match/hooks';
import { scrubTo } from '../match/replay';
import { runOnWorkers } from '../runOnWorkers';
import type { PlayOutJobs } from './batchJobs';

export const PLAY_OUTS = 200;

interface Estimate {
  finishes: Finish[];
  failure: string | null;
}

const NONE: Estimate = { finishes: [], failure: null };

/** Who wins from the replay's last decision: null until it is asked for, and again once the replay moves to another. */
export function useChances(game: Game, createWorker: () => Worker): { estimate: Estimate | null; ask: () => void } {
  const store = useStoreOf(game);
  const match = useStore(store, (state) => state.match);
  const [asked, setAsked] = useState<{ match: Match; decision: number } | null>(null);
  const [estimate, setEstimate] = useState(NONE);
  const here = usePlayback(
    ({ cursor }) =>
      asked !== null && asked.match.save.record === match.save.record && decisionAt(match, cursor) === asked.decision,
  );
  if (asked && !here) setAsked(null);

  useEffect(() => {
    if (!asked) return undefined;
    const { pack, save } = asked.match;
    const scene = { pack, state: fold(game.rules, eventsOf(save.record.slice(0, asked.decision))) };
    return runOnWorkers<PlayOutJobs<Types>, Finish[]>({
      createWorker,
      prepare: (worker) => worker.playOuts(scene),
      span: [0, PLAY_OUTS],
      take: (more) => setEstimate((sum) => ({ ...sum, finishes: [...sum.finishes, ...more] })),
      end: (failure) => setEstimate((sum) => ({ ...sum, failure })),
    });
  }, [asked, game, createWorker]);

  const ask = (): void => {
    const { cursor } = store.getState().playback;
    scrubTo(store, cursor);
    setEstimate(NONE);
    setAsked({ match, decision: decisionAt(match, cursor) });
  };
  return { estimate: here ? estimate : null, ask };
}
