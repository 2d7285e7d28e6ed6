import { memo } from '../../core/memo';
import { playableMaps } from '../../core/playableMaps';
import { mapFaults } from '../board/mapFaults';
import type { GameMap } from '../board/mapSchema';
import type { Pack } from './pack';

const verdicts = new WeakMap<GameMap, Map<number, string[]>>();

/** Why a map cannot be played by this pack, if it cannot. That bars the map, and any mission on it. */
export function whyUnplayable({ numbers: { duel } }: Pack, map: GameMap): string | undefined {
  const byCrews = memo(verdicts, map, () => new Map<number, string[]>());
  return memo(byCrews, duel.crews, () => mapFaults(map, duel.crews))[0];
}

export const { mapBar, duelMaps, noDuelMap, barredMaps } = playableMaps('T30', whyUnplayable);
