import { counted, firstFew, listed } from '../../../saves/words';
import { READING_NAMES } from '../../aims';
import { figureText, intervalText } from '../../figures';
import { table } from '../../tables/results';
import { oneLine } from '../../tables/text';
import type { Verdict } from '../../verdict';
import type { AimFound, TunedAim, TuneFindings } from './findings';

const MOST_NAMED = 3;

/** It tells a figure that is on the right side of its aim from one that is not, where the interval cannot. */
export function readingText(found: AimFound | null): string {
  if (found?.reading !== 'unclear') return READING_NAMES[found?.reading ?? 'unclear'];
  return `${found.met ? 'Inside' : 'Outside'}, but too few games to tell`;
}

function standing({ name, aim, after }: TunedAim): string {
  if (!after) return name;
  return `${after.worst.name} (${figureText(after.worst.kind, after.worst.value)}, aim ${aim})`;
}

const named = (aims: readonly TunedAim[]): string => firstFew(aims.map(standing), MOST_NAMED).join('; ');

/** An aim that the pack missed anyway was not broken by the change. */
function oldMissesText(missed: readonly TunedAim[]): string[] {
  const old = missed.filter(({ before }) => before?.met === false).map(({ name }) => name);
  if (old.length === 0) return [];
  if (old.length === missed.length) return [`${old.length === 1 ? 'That' : 'Each'} was outside before too.`];
  return [`Outside before too: ${firstFew(old, MOST_NAMED).join('; ')}.`];
}

/** It says no more than the fresh games show. */
export function tuneVerdict({ stage, met, reading, changes, aims, games }: TuneFindings): Verdict {
  const [fresh, isChanged] = [counted(games.fresh, 'fresh game'), changes.length > 0];
  if (stage !== 'done') {
    const checked = stage === 'searching' ? 'No fresh game has checked it.' : `Only ${fresh} have checked it.`;
    const headline = `Best guess: ${isChanged ? counted(changes.length, 'change') : 'no change'}`;
    return { headline, detail: `It rests on ${counted(games.search, 'game')}. ${checked}`, clear: false };
  }
  const found = isChanged ? `Found: ${counted(changes.length, 'change')}` : 'No change is needed';
  if (reading === 'met') return { headline: found, detail: `Every aim was clearly met in ${fresh}.`, clear: true };
  if (met) {
    const close = aims.filter(({ after }) => after?.reading === 'unclear');
    const doubt = `More games could still put these outside: ${named(close)}.`;
    return {
      headline: `${found}, probably`,
      detail: `Every figure was inside its aim in ${fresh}. ${doubt}`,
      clear: true,
    };
  }
  const tried = isChanged ? 'with the changes' : 'with no change';
  if (reading === 'missed') {
    const missed = aims.filter(({ after }) => after?.reading === 'missed');
    const unchanged = games.search > games.before ? 'No change came clearly nearer.' : 'No change was tried.';
    const nearest = isChanged ? 'This is the nearest miss.' : unchanged;
    const detail = [
      `${nearest} In ${fresh} it missed: ${named(missed)}.`,
      ...oldMissesText(missed),
      'Allow wider ranges or other numbers, or play more games.',
    ].join(' ');
    return { headline: 'Not found', detail, clear: false };
  }
  const [outside, unseen] = [aims.filter(({ after }) => after && !after.met), aims.filter(({ after }) => !after)];
  const detail = [
    `No aim was clearly missed in ${fresh} ${tried}.`,
    ...(outside.length > 0 ? [`These fell outside, perhaps by luck: ${named(outside)}.`] : []),
    ...oldMissesText(outside),
    ...(unseen.length > 0 ? [`These have no figure yet: ${named(unseen)}.`] : []),
  ].join(' ');
  return { headline: 'Too few games to tell', detail, clear: false };
}

export function gamesText({ games: { before, fresh } }: TuneFindings): string {
  const after =
    fresh > 0 ? `is from ${counted(fresh, 'fresh game')}, which had no say in the changes` : 'awaits the fresh games';
  return `Before is from ${counted(before, 'game')} of the search. After ${after}.`;
}

/** What the findings do not cover, a sentence each. */
export const cautionsOf = ({ warning, leftOut, unjudged, games }: TuneFindings): string[] => [
  ...(warning ? [warning] : []),
  ...(leftOut.length > 0 ? [`Left out: ${listed(leftOut.map(({ name }) => name))}.`] : []),
  ...(unjudged.length > 0 ? [`Not in these games: ${listed(unjudged)}.`] : []),
  ...(games.failed > 0 ? [`${counted(games.failed, 'game')} could not be finished, and no figure counts them.`] : []),
];

export function tuneText(findings: TuneFindings): string {
  const { headline, detail } = tuneVerdict(findings);
  const aimRow = ({ name, aim, before, after }: TunedAim): string[] => [
    ...[name, aim, before?.found ?? '–', after?.found ?? '–'],
    ...(after ? [intervalText(after.worst), readingText(after)] : ['–', '–']),
  ];
  const head = ['Aim', 'Before', 'After', '95% interval', ' '];
  const lines = [
    `== ${headline} ==`,
    detail,
    ...table(
      'Changes',
      [' '],
      findings.changes.map(({ name, move }) => [name, move]),
    ),
    ...table('Aims', head, findings.aims.map(aimRow)),
    ...table('Aims left out', head, findings.leftOut.map(aimRow)),
    '',
    gamesText(findings),
    'Of several figures, the interval is that of the one nearest to missing.',
    ...cautionsOf(findings),
  ];
  return `${lines.map(oneLine).join('\n')}\n`;
}
