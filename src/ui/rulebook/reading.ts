import { createContext } from 'react';
import type { Book, BookEntry } from './books';

/** A book, and the entry in it to scroll to and highlight. */
export interface BookPlace {
  book: Book;
  key: string | null;
}

/** What every piece of text in the dialog needs to link its rule IDs and mark what was searched for. */
export interface Reading {
  rules: ReadonlyMap<string, BookEntry>;
  /** Matches a rule ID, as its one group. */
  citation: RegExp | null;
  marks: RegExp | null;
  turnTo: (place: BookPlace) => void;
}

export const ReadingContext = createContext<Reading>({
  rules: new Map(),
  citation: null,
  marks: null,
  turnTo: () => undefined,
});
