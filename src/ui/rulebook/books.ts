import { plainText } from './markdown';
import { fill, type TemplateData } from './template';

export const BOOKS = ['quick', 'rulebook', 'stats'] as const;
export type Book = (typeof BOOKS)[number];

export const BOOK_NAMES: Record<Book, string> = { quick: 'Quick reference', rulebook: 'Rulebook', stats: 'Stats' };

/** A game's rules, as one pack plays them. */
export interface Books extends TemplateData {
  packName: string;
  /** Markdown, with the placeholders that `fill` describes. */
  templates: Record<Book, string>;
  /** The shape of a rule ID, as the source of a regular expression. */
  ruleId: string;
  /** A rule ID to suggest searching for. */
  sampleId: string;
}

/** What stands under one `###` heading: a rule, a stat, or a panel of the quick reference. */
export interface BookEntry {
  /** Unique among all three books. */
  key: string;
  book: Book;
  /** The `##` heading above it, or '' if there is none. */
  chapter: string;
  rule: string | null;
  title: string;
  markdown: string;
  /** The body without its Markdown. */
  text: string;
}

function readBook(book: Book, books: Books): BookEntry[] {
  const entries: BookEntry[] = [];
  const pattern = new RegExp(`^(#+) (?:(${books.ruleId}) )?(.*)`);
  let chapter = '';
  for (const block of books.templates[book].split(/^(?=#+ )/m)) {
    const [heading = '', level, rule = null, title = ''] = pattern.exec(block) ?? [];
    if (level === '##') chapter = title;
    if (level !== '###') continue;
    const markdown = fill(block.slice(heading.length), books).trim();
    entries.push({ key: `${book}-${entries.length}`, book, chapter, rule, title, markdown, text: plainText(markdown) });
  }
  return entries;
}

/** Every entry of the three books, in reading order. */
export const readBooks = (books: Books): BookEntry[] => BOOKS.flatMap((book) => readBook(book, books));

export function byChapter(entries: readonly BookEntry[]): [chapter: string, entries: BookEntry[]][] {
  const chapters = new Set(entries.map(({ chapter }) => chapter));
  return [...chapters].map((chapter) => [chapter, entries.filter((entry) => entry.chapter === chapter)]);
}
