import type { BatchOf } from '../batch';
import type { Totals } from '../standings';

type ModeBatch = BatchOf & { mode: string; maps: string[]; rosters: readonly unknown[] };

/** How many games the aims of duels are meant to be judged on, and those of a longer way to play. */
const [DUELS, LONGER_GAMES] = [2000, 200];

/**
 * For a game of duels and one longer way to play: gives a function that says what the aims are set for, unless a batch
 * is of that kind and size. `fielded` is what sides with no roster have.
 */
export const modeAimsAreFor =
  <Batch extends ModeBatch>(fielded: string, usualMaps: (pack: Batch['pack']) => string[]) =>
  ({ mode, pack, bots, maps, rosters }: Batch, { games, failed }: Totals): string | undefined => {
    const isDuel = mode === 'duel';
    const needed = isDuel ? DUELS : LONGER_GAMES;
    const suits =
      games - failed >= needed &&
      !rosters.some(Boolean) &&
      bots.every(({ name }) => name === 'veteran') &&
      (!isDuel || usualMaps(pack).every((id) => maps.includes(id)));
    const setFor = `${needed.toLocaleString('en-GB')} or more Veteran ${mode}s with ${fielded}`;
    return suits ? undefined : `${setFor}${isDuel ? ', on every map' : ''}`;
  };
