import { memo } from '../../core/memo';
import { playableMaps } from '../../core/playableMaps';
import { mapFindings, type MapNeeds } from '../board/mapFaults';
import type { GameMap } from '../board/mapSchema';
import type { Pack } from './pack';

export const mapNeeds = ({ numbers, frames }: Pack): MapNeeds => ({
  squad: numbers.duel.squad,
  largest: Math.max(...frames.map(({ size }) => size)),
});

type Findings = ReturnType<typeof mapFindings>;
const verdicts = new WeakMap<GameMap, Map<string, Findings>>();

/** `mapFindings` under a pack, worked out once. */
export function findingsOn(pack: Pack, map: GameMap): Findings {
  const [needs, known] = [mapNeeds(pack), memo(verdicts, map, () => new Map<string, Findings>())];
  return memo(known, `${needs.squad} ${needs.largest}`, () => mapFindings(map, needs));
}

/** Why a map cannot be played by this pack, if it cannot. */
export function whyUnplayable(pack: Pack, map: GameMap): string | undefined {
  const [first] = findingsOn(pack, map);
  return first && `${first.text} (O34).`;
}

export const { mapBar, duelMaps, noDuelMap, barredMaps } = playableMaps('O34', whyUnplayable);
