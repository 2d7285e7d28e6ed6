import { type Batch, isDuel } from '../trials/batch';
import { type Change, type Comparison, isMean } from '../trials/comparison';
import { percentage, type Standing } from '../../../sim/standings';
import type { Results } from '../trials/results';
import { marginOf } from '../../../sim/statistics';
import { EDIT_NAMES } from './edit';
import {
  type ChangeWords,
  leadVerdict,
  moveText,
  packsVerdict,
  points,
  standOut,
  standOutVerdict,
  type Verdict,
} from '../../../sim/verdict';
import type { SummaryOf } from '../../../sim/summary';

const placesFor = ({ table, before }: Change): number => (table !== 'perGame' ? 1 : (before ?? 0) < 20 ? 2 : 0);

function changeName({ table, name }: Change): string {
  if (table === 'weaponDamage' || table === 'mechDamage') return `${name} damage`;
  if (table === 'perGame') return `${name} in a game`;
  if (table === 'endings') return `Endings: ${name}`;
  if (table === 'actions') return `Use of ${name}`;
  return table === 'volleys' ? name : `Wins for ${name.replace(/^The /, 'the ')}`;
}

export const CHANGE_WORDS: ChangeWords<Change> = {
  name: changeName,
  places: (change) => (isMean(change) ? placesFor(change) : null),
  // A trio only repeats what the kit that it leaves out says.
  isNews: ({ table, id }) => table !== 'trios' && !(table === 'perGame' && id === 'decisions'),
};

/** A weapon's damage moves by more than its numbers do, since the bots fire whichever is best. */
function onWeaponChoice(top: Change, others: readonly Change[]): string {
  if (top.table !== 'weaponDamage') return '';
  const rival = others.find(({ table, difference }) => table === top.table && difference * top.difference < 0);
  return `That is a whole game’s damage, so it also shows how often the bots chose the weapon. ${rival ? `${changeName(rival)} went ${moveText(CHANGE_WORDS, rival)}. ` : ''}`;
}

function onDuel(results: Results): Verdict {
  const [first, second] = results.contenders;
  const edit = first.name === EDIT_NAMES[0] && second.name === EDIT_NAMES[1];
  return leadVerdict(results, edit ? (ahead) => `The edit ${ahead === first ? 'helps' : 'hurts'}` : undefined);
}

function onBalance(batch: Batch, { firstPlacer, kits, pilots, parts }: Results): Verdict {
  const random = batch.rosters === 'random';
  const mechs: Standing[] = random ? [...pilots, ...parts] : kits;
  const { top, looked } = standOut([firstPlacer, ...mechs]);
  const others = random ? 'any pilot or part' : 'any kit';
  if (!top) {
    const detail = `Neither placing first nor ${others} is clearly ahead or behind, allowing for ${looked} looked at. The side that places first won ${percentage(firstPlacer.winRate)}, give or take ${points(marginOf(firstPlacer))}.`;
    return { headline: 'Nothing stands out', detail, clear: false };
  }
  return top === firstPlacer
    ? standOutVerdict(top, 'Placing first', top.name)
    : standOutVerdict(top, top.name, `A team with ${top.name}, against one without,`);
}

/** Null until a game has been finished. */
export function verdictOf(batch: Batch, summary: SummaryOf<Results, Comparison>): Verdict | null {
  if (summary.games === summary.failed) return null;
  if (summary.comparison) return packsVerdict(CHANGE_WORDS, summary.comparison, onWeaponChoice);
  return isDuel(batch) ? onDuel(summary) : onBalance(batch, summary);
}
