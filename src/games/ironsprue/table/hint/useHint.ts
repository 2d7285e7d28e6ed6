import { useEffect, useState } from 'react';
import { eventsOf } from '../../../../saves/match';
import { messageOf } from '../../../../saves/messageOf';
import { MOST_NOTES } from '../../../../saves/save';
import { questionTo } from '../../../../store/match/botQuestion';
import { annotate } from '../../../../store/match/commands';
import { notify } from '../../../../store/notice';
import { restartingWorker } from '../../../../store/startWorker';
import { botWorker } from '../bots/client';
import type { TableView } from '../tableView';
import type { Hint, hintFor } from './hint';

interface Hinting {
  /** The hint for the pending decision, once it has been asked for. */
  hint: Hint | 'coming' | undefined;
  ask: () => void;
  close: () => void;
}

/** A hint is marked in the save as it is shown. One that arrives after its decision was made is dropped. */
export function useHint({ store, planner, decision }: TableView, adviser: string): Hinting {
  const [worker] = useState(() => restartingWorker<{ hintFor: typeof hintFor }>(botWorker));
  const [asked, setAsked] = useState<{ record: unknown; hint: Hint | 'coming' }>();
  useEffect(() => worker.stop, [worker]);
  const { match } = store.getState();
  const { record } = match.save;
  const hint = asked?.record === record ? asked.hint : undefined;
  const isDue = (): boolean => !store.signal.aborted && store.getState().match.save.record === record;

  async function ask(): Promise<void> {
    if (decision?.kind !== 'activation') return notify('A hint waits for a mech’s own turn to choose.');
    if (hint === 'coming') return;
    setAsked({ record, hint: 'coming' });
    try {
      const given = hint ?? (await worker.call((bot) => bot.hintFor(questionTo('ace', match, decision), { adviser })));
      if (!isDue()) return;
      const { hints = [] } = store.getState().match.save;
      const mark = { at: eventsOf(record).length, side: decision.side, text: `${given.advice} ${given.reason}` };
      const isNew = !hints.some(({ at, text }) => at === mark.at && text === mark.text);
      if (isNew) annotate(store, { hints: [...hints, mark].slice(-MOST_NOTES) });
      planner.clear();
      planner.amend(given.plan);
      setAsked({ record, hint: given });
    } catch (error) {
      if (!isDue()) return;
      setAsked(undefined);
      notify(`${adviser} has no hint. ${messageOf(error)}`);
    }
  }
  return { hint, ask: () => void ask(), close: () => setAsked(undefined) };
}
