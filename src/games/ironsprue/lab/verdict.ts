import { type Change, moveText } from '../../../sim/changes';
import type { Standing } from '../../../sim/standings';
import { balanceVerdict, leadVerdict, runVerdict, type Verdict } from '../../../sim/verdict';
import { type Batch, isDuel } from '../trials/batch';
import type { Results } from '../trials/results';
import { EDIT_NAMES } from './edit';
import type { Run } from './run';

/** A weapon's damage moves by more than its numbers do, since the bots fire whichever is best. */
function onWeaponChoice(top: Change, others: readonly Change[]): string {
  if (top.table !== 'weaponDamage') return '';
  const rival = others.find(({ table, difference }) => table === top.table && difference * top.difference < 0);
  return `That is a whole game’s damage, so it also shows how often the bots chose the weapon. ${rival ? `${rival.title} went ${moveText(rival)}. ` : ''}`;
}

function onDuel(results: Results): Verdict {
  const [first, second] = results.contenders;
  const edit = first.name === EDIT_NAMES[0] && second.name === EDIT_NAMES[1];
  return leadVerdict(results, edit ? (ahead) => `The edit ${ahead === first ? 'helps' : 'hurts'}` : undefined);
}

const LOOKED_AT = { kits: 'any kit', random: 'any pilot or part', mixed: 'any kit, pilot or part' };
const teamWith = ({ name }: Standing): string => `A team with ${name}, against one without,`;

function onBalance({ rosters }: Batch, { firstPlacer, kits, pilots, parts }: Results): Verdict {
  const builds = typeof rosters === 'string' ? rosters : 'kits';
  return balanceVerdict(`Neither placing first nor ${LOOKED_AT[builds]}`, firstPlacer, [
    { rows: [firstPlacer], name: 'Placing first', who: ({ name }) => name },
    { rows: builds === 'kits' ? kits : [...kits, ...pilots, ...parts], who: teamWith },
  ]);
}

export const verdictOf = ({ batch, summary }: Pick<Run, 'batch' | 'summary'>): Verdict | null =>
  runVerdict(summary, () => (isDuel(batch) ? onDuel(summary) : onBalance(batch, summary)), onWeaponChoice);
