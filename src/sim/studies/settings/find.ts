import { distance } from 'fastest-levenshtein';
import { oneOf } from '../../../saves/sheets/cells';
import { gist } from '../../../saves/sheets/columns';
import { quoted } from '../../../saves/sheets/text';
import type { Subject } from '../../standings';

const MOST_SUGGESTED = 3;
const LONGEST_COMPARED = 120;

type Findable = Subject & { about?: string };

const wordsIn = (text: string): string[] =>
  text
    .split(/[\s.:,/]+/)
    .map(gist)
    .filter(Boolean);

/** Those that have every word of the search, with or without a final "s". Whole words come first. */
export function matching<F extends Findable>(all: readonly F[], search: string): F[] {
  const sought = wordsIn(search).map((word) => word.replace(/(?<=...)s$/, ''));
  const scored = all.flatMap((each) => {
    const text = `${each.name} ${each.about ?? ''} ${each.id}`;
    if (!sought.every((word) => gist(text).includes(word))) return [];
    const words = wordsIn(text);
    return { each, whole: sought.filter((word) => words.includes(word) || words.includes(`${word}s`)).length };
  });
  return scored.sort((a, b) => b.whole - a.whole).map(({ each }) => each);
}

function nearest<F extends Findable>(all: readonly F[], typed: string): F[] {
  const [wanted, steps] = [gist(typed), typed.split('.').length];
  const slips = ({ id }: F): number =>
    Math.min(...[id, id.split('.').slice(-steps).join('.')].map((known) => distance(wanted, gist(known))));
  const near = all.map((each) => ({ each, slips: slips(each) })).filter((one) => one.slips <= wanted.length / 3);
  const fewest = Math.min(...near.map((one) => one.slips));
  return near.filter((one) => one.slips === fewest).map(({ each }) => each);
}

/** The one with this ID or name, in any case and spelling of its spaces. Otherwise a sentence, with any near misses. */
export function lookUp<F extends Findable>(all: readonly F[], typed: string, noun: string): F | string {
  const text = typed.trim().slice(0, LONGEST_COMPARED);
  const exact = all.find(({ id }) => id === typed);
  const alike = all.filter(({ id, name }) => gist(text) !== '' && [id, name].map(gist).includes(gist(text)));
  const found = exact ?? (alike.length === 1 ? alike[0] : undefined);
  if (found) return found;
  const guesses = [alike, gist(text) ? matching(all, text) : [], nearest(all, text)].find(({ length }) => length > 0);
  const ids = guesses?.slice(0, MOST_SUGGESTED).map(({ id }) => id);
  return `There is no ${noun} ${quoted(typed.trim())}.${ids ? ` Did you mean ${oneOf(ids)}?` : ''}`;
}
