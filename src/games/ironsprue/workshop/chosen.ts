import { create } from 'zustand';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { standardPack } from '../files/standardPack';
import { choose, isSound, openIn, usePackShelf } from './packs';

/** Null if the choice is of a pack that is deleted, damaged or not yet read. */
const choiceIn = (shelf: Parameters<typeof openIn>[0]): Pack | null =>
  shelf.chosen === standardPack.id ? standardPack : (openIn(shelf)?.pack ?? null);

export const usePackChoice = (): Pack | null => usePackShelf(choiceIn);

/** The chosen pack, draft or not, for a screen to show. A game gets its pack from `withPlayablePack`. */
export const useChosenPack = (): Pack => usePackChoice() ?? standardPack;

export const choosePack = ({ id }: Pack): void => choose(id);

/** By its key in storage. The standard pack has none. */
export function choosePackKept(key: string): void {
  choosePack(usePackShelf.getState().packs.find(({ storageKey }) => storageKey.key === key)?.pack ?? standardPack);
}

export const isPlayable = (choice: Pack | null): boolean => choice !== null && isSound(choice);

/** What waits for the user to say which rules to play by. */
export const usePackQuestion = create<{ waiting: ((pack: Pack) => void) | null }>(() => ({ waiting: null }));

export const dropPackQuestion = (): void => usePackQuestion.setState({ waiting: null });

/** Plays by the chosen pack. If that is barred, it asks first, and plays only if the standard rules are accepted. */
export function withPlayablePack(play: (pack: Pack) => void): void {
  const choice = choiceIn(usePackShelf.getState());
  if (choice && isSound(choice)) play(choice);
  else usePackQuestion.setState({ waiting: play });
}

export function acceptStandardRules(): void {
  const { waiting } = usePackQuestion.getState();
  dropPackQuestion();
  choosePack(standardPack);
  waiting?.(standardPack);
}
