import { useMemo } from 'react';
import { awaitedIn, innerSave } from '../../saves/inner';
import { openSave } from '../../saves/openSave';
import type { Save } from '../../saves/save';
import { openInner, stepTo } from '../../store/innerMatch';
import { useMatch } from '../../store/match/hooks';
import type { MatchStore } from '../../store/match/matchStore';
import { scrubTo } from '../../store/match/replay';
import { notify } from '../../store/notice';
import { holder } from './files/holder';

/** Goes to Ironsprue's table for the battle that the story waits on, and begins it if it is new. */
export function openBattle(store: MatchStore): void {
  const { match } = store.getState();
  if (store.guide) notify('A lesson is not stored, so it has no battles.');
  else if (!store.signal.aborted && openInner(match, store.storageKey, awaitedIn(match))) stepTo('table');
}

/** How far the battle that the story waits on has got. Null until it has been opened. */
export function useBattleProgress(): { text: string; over: boolean } | null {
  const save = useMatch(({ match }) => innerSave(match.save, awaitedIn(match)));
  return useMemo(() => {
    const battle = save && openSave(holder.game, save);
    return battle
      ? { text: holder.game.telling.listing(battle).progress, over: holder.conclusion(battle) !== null }
      : null;
  }, [save]);
}

/** A battle that was settled before it reached the table has none. */
export const hasReplay = (save: Save, battle: number): boolean => innerSave(save, battle) !== undefined;

/** Battles are numbered from 1, through the whole campaign. */
export function openBattleReplay(store: MatchStore, battle: number): void {
  const { match } = store.getState();
  const opened = !store.signal.aborted && hasReplay(match.save, battle) && openInner(match, store.storageKey, battle);
  if (!opened) return;
  scrubTo(opened, 0);
  stepTo('replay');
}
