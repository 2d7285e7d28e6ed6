import { type Ironsprue } from '../../engine/ironsprue/types';
import { useEffect, useState } from 'react';
import { create } from 'zustand';
import type { Answer } from '../../engine/ironsprue/flow/commands';
import type { RecordEntry } from '../../saves/save';
import { giveForBot, useMatch } from '../match';
import { asShown } from '../../games/ironsprue/table/shownOdds';
import { PACES, usePlayback } from '../playback';
import { questionFor, type Reply } from './question';

/** How long the table rests before a bot's answer, so that a person can take in what came before. */
const BEAT_MS = 550;
const BEATS: Partial<Record<Answer['type'], number>> = { pickTeam: 0, endActivation: 450, pass: 350 };

/** `failure` says why the bot has no answer. It is asked again once that is cleared. */
export const useBots = create<{ paused: boolean; failure: string | null }>(() => ({ paused: false, failure: null }));

export const togglePause = (): void => useBots.setState(({ paused }) => ({ paused: !paused }));
export const askAgain = (): void => useBots.setState({ failure: null });

useMatch.subscribe(({ open }, before) => {
  if (open?.storageKey !== before.open?.storageKey) useBots.setState({ paused: false });
  if (open?.match.save.record !== before.open?.match.save.record) askAgain();
});

/** Plays the open match's bots. One thinks while the dice land, and answers only once the screen is `ready`. */
export function useBotPlay(ready: boolean): void {
  const record = useMatch(({ open }) => open?.match.save.record);
  const pace = usePlayback((playback) => playback.pace);
  const { paused, failure } = useBots();
  const [thought, setThought] = useState<(Reply & { record: readonly RecordEntry<Ironsprue>[] }) | null>(null);

  useEffect(() => {
    const match = useMatch.getState().open?.match;
    const question = match && failure === null && questionFor(match);
    if (!question) return undefined;
    let wanted = true;
    import('./thinker')
      .then(({ think }) => think(question))
      .then(
        (reply) => wanted && setThought({ ...reply, record: match.save.record }),
        (error: unknown) =>
          wanted && useBots.setState({ failure: error instanceof Error ? error.message : String(error) }),
      );
    return () => {
      wanted = false;
    };
  }, [record, failure]);

  useEffect(() => {
    if (!ready || paused || !thought || thought.record !== record) return undefined;
    const answer = (): void => {
      const refusal = giveForBot(thought.record, thought.answer, thought.odds && asShown(thought.odds));
      if (refusal) useBots.setState({ failure: `Its choice was not legal. ${refusal.message}` });
    };
    const timer = setTimeout(answer, (BEATS[thought.answer.type] ?? BEAT_MS) * PACES[pace]);
    return () => clearTimeout(timer);
  }, [ready, paused, thought, record, pace]);
}
