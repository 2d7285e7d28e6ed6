import type { BookEntry } from './books';

interface SearchResult {
  /** Best first. */
  entries: BookEntry[];
  /** Matches the words to mark. Its one group is the whole match, so `split` keeps them. */
  marks: RegExp;
}

/** A term matches from the start of a word. A rule ID must end there too, so that F1 does not find F12. */
function patternOf(entries: readonly BookEntry[], terms: readonly string[]): RegExp {
  const isRuleId = (term: string): boolean => entries.some(({ rule }) => rule === term.toUpperCase());
  const sources = terms.map(
    (term) => term.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&') + (isRuleId(term) ? String.raw`\b` : ''),
  );
  return new RegExp(String.raw`(?<![\p{L}\p{N}])(${sources.join('|')})`, 'iu');
}

function findAll(entries: readonly BookEntry[], terms: readonly string[]): SearchResult {
  const patterns = terms.map((term) => patternOf(entries, [term]));
  const hasAll = (text: string): boolean => patterns.every((pattern) => pattern.test(text));
  const rank = ({ rule, title, book }: BookEntry): number => {
    if (terms.some((term) => term.toUpperCase() === rule)) return 0;
    return (hasAll(title) ? 1 : 3) + (book === 'rulebook' ? 0 : 1);
  };
  const found = entries.filter(({ rule, title, text }) => hasAll(`${rule ?? ''} ${title} ¦ ${text}`));
  const marks = patternOf(entries, terms);
  const mentions = ({ text }: BookEntry): number => text.split(marks).length;
  return { entries: found.sort((a, b) => rank(a) - rank(b) || mentions(b) - mentions(a)), marks };
}

/**
 * The entries that hold the query as a phrase or, if none does, all its words or at least their stems. A rule named by its ID comes first, and
 * then matches in a title. Null for a blank query.
 */
export function search(entries: readonly BookEntry[], query: string): SearchResult | null {
  const words = query.split(/\s+/).filter(Boolean);
  if (words.length === 0) return null;
  const stems = words.map((word) => word.replace(/(?<=...)(ies|s|ing|ed)$/i, '').replace(/our$/i, 'or'));
  const tries = [[words.join(' ')], words, stems].map((terms) => findAll(entries, terms));
  return tries.find((found) => found.entries.length > 0) ?? findAll(entries, words);
}
