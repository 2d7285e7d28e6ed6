import quickReference from '../../../../../rules/ironsprue/quick-reference.md?raw';
import rulebook from '../../../../../rules/ironsprue/rulebook.md?raw';
import statGuide from '../../../../../rules/ironsprue/stat-guide.md?raw';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { plainText } from '../../../../ui/rulebook/markdown';
import { fill } from '../../../../ui/rulebook/template';

export const BOOKS = ['quick', 'rulebook', 'stats'] as const;
export type Book = (typeof BOOKS)[number];

export const BOOK_NAMES: Record<Book, string> = { quick: 'Quick reference', rulebook: 'Rulebook', stats: 'Stats' };

const TEMPLATES: Record<Book, string> = { quick: quickReference, rulebook, stats: statGuide };

/** The shape of a rule ID, as the source of a regular expression. */
export const RULE_ID = String.raw`(?:[A-J]\d{1,2}|K)`;

/** What stands under one `###` heading: a rule, a stat, or a panel of the quick reference. */
export interface Entry {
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

const HEADING = new RegExp(`^(#+) (?:(${RULE_ID}) )?(.*)`);

function readBook(book: Book, pack: Pack): Entry[] {
  const entries: Entry[] = [];
  let chapter = '';
  for (const block of TEMPLATES[book].split(/^(?=#+ )/m)) {
    const [heading = '', level, rule = null, title = ''] = HEADING.exec(block) ?? [];
    if (level === '##') chapter = title;
    if (level !== '###') continue;
    const markdown = fill(block.slice(heading.length), pack).trim();
    entries.push({ key: `${book}-${entries.length}`, book, chapter, rule, title, markdown, text: plainText(markdown) });
  }
  return entries;
}

/** Every entry of the three books, in reading order, with this pack's numbers. */
export const readBooks = (pack: Pack): Entry[] => BOOKS.flatMap((book) => readBook(book, pack));

export function byChapter(entries: readonly Entry[]): [chapter: string, entries: Entry[]][] {
  const chapters = new Set(entries.map(({ chapter }) => chapter));
  return [...chapters].map((chapter) => [chapter, entries.filter((entry) => entry.chapter === chapter)]);
}
