import { useEffect, useState } from 'react';
import { usePlaybackOf, useTimeScale } from '../../../store/match/hooks';
import { campaign } from '../files/game';
import { dwellOn } from '../words/dwell';

/** N14. The playback does not dwell on its last event, but a roll at 0 HP has its moment even then. True during that. */
export function useLingering(): boolean {
  const { events, cursor, settled } = usePlaybackOf(campaign);
  const scale = useTimeScale();
  const isLive = cursor === events.length && settled < cursor;
  const last = events.at(-1);
  const fate = isLive && last?.type === 'fateRolled' ? last : null;
  const [seen, setSeen] = useState(fate);
  useEffect(() => {
    if (!fate) return;
    const timer = setTimeout(() => setSeen(fate), dwellOn(fate) * scale);
    return () => clearTimeout(timer);
  }, [fate, scale]);
  return fate !== null && fate !== seen;
}
