import { createContext } from 'react';
import type { Entry } from '../../games/ironsprue/words/rulebook/books';

/** What every piece of text in the dialog needs to link its rule IDs and mark what was searched for. */
export interface Reading {
  rules: ReadonlyMap<string, Entry>;
  marks: RegExp | null;
  turnTo: (entry: Entry) => void;
}

export const ReadingContext = createContext<Reading>({ rules: new Map(), marks: null, turnTo: () => undefined });
