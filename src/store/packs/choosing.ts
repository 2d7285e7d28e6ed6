import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { BasePack } from '../../saves/packs/values';
import { dismissFileNotices } from '../notice';
import { markChosen, openIn, type PackStore } from './packStore';

/** Null if the choice is of a pack that is deleted, damaged or not yet read. */
function choiceIn<P extends BasePack>({ shelf, standard }: PackStore<P>): P | null {
  return shelf.getState().chosen === standard.id ? standard : (openIn(shelf.getState())?.pack ?? null);
}

export const usePackChoice = <P extends BasePack>(store: PackStore<P>): P | null =>
  useStore(store.shelf, () => choiceIn(store));

/** The standard pack and then every stored one. No two have the same ID. */
export const useAllPacks = <P extends BasePack>({ shelf, standard }: PackStore<P>): P[] =>
  useStore(
    shelf,
    useShallow(({ packs }) => [standard, ...packs.map(({ pack }) => pack)]),
  );

export function choosePack(store: PackStore, { id }: BasePack): void {
  dismissFileNotices();
  markChosen(store, id);
}

/** By its key in storage. The standard pack has none. */
export function choosePackByKey(store: PackStore, key: string): void {
  const stored = store.shelf.getState().packs.find(({ storageKey }) => storageKey.key === key);
  choosePack(store, stored?.pack ?? store.standard);
}

export const isPlayable = (store: PackStore, choice: BasePack | null): boolean =>
  choice !== null && store.faults(choice).length === 0;

/** Plays by the chosen pack. If that is barred, it asks first, and plays only if the standard rules are accepted. */
export function whenPlayable<P extends BasePack>(store: PackStore<P>, play: (pack: P) => void): void {
  const choice = choiceIn(store);
  if (choice && isPlayable(store, choice)) play(choice);
  else store.shelf.setState({ waiting: { play } });
}

export const dropPackQuestion = ({ shelf }: PackStore): void => shelf.setState({ waiting: null });

export function acceptStandardRules(store: PackStore): void {
  const { waiting } = store.shelf.getState();
  dropPackQuestion(store);
  choosePack(store, store.standard);
  waiting?.play(store.standard);
}
