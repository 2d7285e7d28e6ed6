import { counted } from '../../../saves/words';
import { type Batch, isDuel } from '../trials/batch';
import { areSameGames } from '../../../sim/changes';
import { type Change, type Comparison, isMean } from '../trials/comparison';
import { intervalText, percentage, type Standing } from '../../../sim/standings';
import type { Results } from '../trials/results';
import { clearest, marginOf } from '../../../sim/statistics';
import type { BatchSummary } from '../trials/summary';
import { EDIT_NAMES } from './edit';
import type { LabVerdict } from '../../../ui/lab/VerdictCard';

const points = (share: number): string => counted(Math.max(1, Math.round(share * 100)), 'point');

const placesFor = ({ table, before }: Change): number => (table !== 'perGame' ? 1 : (before ?? 0) < 20 ? 2 : 0);

export const figureText = (change: Change, value: number | null): string =>
  isMean(change) && value !== null ? value.toFixed(placesFor(change)) : percentage(value);

/** A difference between two shares is in points. One that rounds to nothing keeps its sign, which decides a reading. */
export function gapText(change: Change, gap: number): string {
  const figure = isMean(change) ? gap.toFixed(placesFor(change)) : (gap * 100).toFixed(1);
  return gap === 0 ? '0' : `${gap > 0 ? '+' : '−'}${figure.replace('-', '')}`;
}

export function changeName({ table, name }: Change): string {
  if (table === 'weaponDamage' || table === 'mechDamage') return `${name} damage`;
  if (table === 'perGame') return `${name} in a game`;
  if (table === 'endings') return `Endings: ${name}`;
  if (table === 'actions') return `Use of ${name}`;
  return table === 'volleys' ? name : `Wins for ${name.replace(/^The /, 'the ')}`;
}

/** A trio only repeats what the kit that it leaves out says. */
export function clearChanges({ changes }: Comparison): Change[] {
  const own = changes
    .filter((change) => change.low !== null)
    .filter(({ table, id }) => table !== 'trios' && !(table === 'perGame' && id === 'decisions'));
  return clearest(own, ({ difference }) => difference);
}

const moveText = (change: Change): string =>
  `${change.difference > 0 ? 'up' : 'down'} from ${figureText(change, change.before)} to ${figureText(change, change.after)}`;

/** A weapon's damage moves by more than its numbers do, since the bots fire whichever is best. */
function onWeaponChoice(top: Change, others: readonly Change[]): string {
  if (top.table !== 'weaponDamage') return '';
  const rival = others.find(({ table, difference }) => table === top.table && difference * top.difference < 0);
  return `That is a whole game’s damage, so it also shows how often the bots chose the weapon. ${rival ? `${changeName(rival)} went ${moveText(rival)}. ` : ''}`;
}

function onPacks(comparison: Comparison): LabVerdict {
  const [top, ...others] = clearChanges(comparison);
  const { changes, verdict: detail } = comparison;
  if (!top) return { headline: areSameGames(changes) ? 'No change' : 'No clear change', detail, clear: false };
  const headline = `${changeName(top)}: ${moveText(top)}`;
  return { headline, detail: onWeaponChoice(top, others) + detail, clear: true };
}

function onDuel({ contenders: [first, second], verdict }: Results): LabVerdict {
  const ahead = first.wins >= second.wins ? first : second;
  if (ahead.noise) {
    const most = Math.max(first.high, second.high) - ahead.even;
    const detail = `${verdict} Neither is likely to be more than ${points(most)} above an even share of the wins.`;
    return { headline: 'No clear difference', detail, clear: false };
  }
  const edit = first.name === EDIT_NAMES[0] && second.name === EDIT_NAMES[1];
  const headline = edit ? `The edit ${ahead === first ? 'helps' : 'hurts'}` : `${ahead.name} is stronger`;
  return { headline, detail: verdict, clear: true };
}

function onBalance(batch: Batch, { firstPlacer, kits, pilots, parts }: Results): LabVerdict {
  const random = batch.rosters === 'random';
  const mechs: Standing[] = random ? [...pilots, ...parts] : kits;
  const played = [firstPlacer, ...mechs].filter(({ games }) => games > 0);
  const [top] = clearest(played, ({ wins, losses, games }) => (wins - losses) / (2 * games));
  const others = random ? 'any pilot or part' : 'any kit';
  if (!top) {
    const detail = `Neither placing first nor ${others} is clearly ahead or behind, allowing for ${counted(played.length, 'figure')} looked at. The side that places first won ${percentage(firstPlacer.winRate)}, give or take ${points(marginOf(firstPlacer))}.`;
    return { headline: 'Nothing stands out', detail, clear: false };
  }
  const way = top.wins > top.losses ? 'more' : 'less';
  const who = top === firstPlacer ? top.name : `A team with ${top.name}, against one without,`;
  return {
    headline: `${top === firstPlacer ? 'Placing first' : top.name} wins ${way} than its share`,
    detail: `${who} won ${percentage(top.winRate)} of ${counted(top.games, 'game')} (${intervalText(top)}). That is more than noise.`,
    clear: true,
  };
}

/** Null until a game has been finished. */
export function verdictOf(batch: Batch, summary: BatchSummary): LabVerdict | null {
  if (summary.games === summary.failed) return null;
  if (summary.comparison) return onPacks(summary.comparison);
  return isDuel(batch) ? onDuel(summary) : onBalance(batch, summary);
}
