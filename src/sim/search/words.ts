import { counted, listed } from '../../saves/words';
import { percentage } from '../standings';
import type { SearchFindings, SearchQuestion, Undone } from './findings';

/** The opponents, for the middle of a sentence. */
export function opponentsText({ opponents }: Pick<SearchQuestion, 'opponents'>): string {
  const names = opponents.map(({ name }) => name.replace(/^The /, 'the '));
  return names.length > 2 ? counted(names.length, 'roster') : listed(names);
}

export function headlineOf(question: SearchQuestion, findings: SearchFindings | null): string {
  if (!findings) return 'No roster has been tried yet';
  if (!findings.fresh) return 'The best so far, not confirmed';
  return `The best found wins ${percentage(findings.fresh.winRate)} against ${opponentsText(question)}`;
}

export function detailOf({ tried, fresh }: SearchFindings): string {
  const among = `the best of ${counted(tried, 'roster')} tried`;
  if (!fresh) return `It is ${among}. It has no win rate, since the games that chose it would flatter it.`;
  const interval = `95% interval ${percentage(fresh.low)} to ${percentage(fresh.high)}`;
  return [
    `It is ${among}, and won ${fresh.wins} of ${counted(fresh.games, 'fresh game')} that had no part in choosing it (${interval}).`,
    ...(fresh.noise ? ['That may be no better than an even record.'] : []),
    ...(!fresh.noise && 2 * fresh.wins + fresh.draws < fresh.games
      ? ['It loses more than it wins, so try more games or another seed.']
      : []),
    ...(fresh.failed > 0 ? [`${counted(fresh.failed, 'more game')} could not be finished.`] : []),
  ].join(' ');
}

export const choiceName = ({ kind, name, copies }: Undone): string =>
  `${kind}: ${name}${copies > 1 ? ` ×${copies}` : ''}`;

/** A difference of two shares, in points. */
export const points = (gap: number): string => (100 * gap).toFixed(1).replace('-', '−');

export const readingOf = ({ noise, drop }: Undone): string =>
  noise ? 'May be noise' : drop > 0 ? 'Rests on it' : 'Better without';

export function restsOnText(choices: readonly Undone[]): string {
  if (choices.length === 0) return 'No choice was tested. That takes a budget of a few hundred games.';
  const clear = choices.filter(({ noise, drop }) => !noise && drop > 0).map(({ name, kind }) => `${name} (${kind})`);
  return clear.length > 0
    ? `It is clearly weaker without ${listed(clear)}.`
    : 'None of the choices tested clearly matters. Its strength may be spread over many, or more games may be needed to tell.';
}

export const HOW_CHOICES_ARE_TESTED =
  'Each choice was swapped for random others that fit, on more fresh games. The drop is in points of win rate.';

export const settingText = ({ pack, level, bot, seed }: SearchQuestion): string =>
  `Under ${pack.name}${level > 0 ? `, at level ${level}` : ''}, by ${bot}, on seed ${seed}.`;
