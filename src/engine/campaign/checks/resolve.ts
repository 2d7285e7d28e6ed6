import { present } from '../../core/inconsistency';
import type { CommandOf } from '../model/commands';
import type { EventOf } from '../model/events';
import { heldOf } from '../model/lookup';
import type { OpenCheck } from '../model/state';
import type { Held, PilotId } from '../model/terms';
import { settleReserves, spendOnStory } from '../reserves/held';
import { emit, type Play } from '../scene';
import { commitTo, followApproach } from '../story/approaches';
import { suffer } from '../story/effects';
import { triedAs } from './closed';
import { previewPush, previewRoll, previewRound, tallyOf, worseOf } from './preview';
import { rollFor } from './rolls';

const checkIn = ({ state }: Play): OpenCheck => present(state.check, 'check on the table');

export const isUnrolled = ({ attempt, rounds }: OpenCheck): boolean => attempt === null && rounds.length === 0;

/** From here there is no stepping back. */
function commit(play: Play, reserve?: number): Held | undefined {
  const check = checkIn(play);
  if (check.approach !== null && isUnrolled(check)) commitTo(play, check.approach);
  if (check.terms.skill) settleReserves(play, 'systemsReinforcement', 'accuracyBonus');
  const held = reserve === undefined ? undefined : heldOf(play.state, reserve);
  if (held) spendOnStory(play, held);
  return held;
}

/** N3, N8. Whoever rolled alone comes first. */
const involvedIn = ({ attempt, among }: OpenCheck): PilotId[] =>
  attempt ? [attempt.roll.pilot, ...attempt.helpers] : among;

/** N4, N8. A success costs those whose Risky roll fell short, and their helpers. */
function payingForSuccess(check: OpenCheck): PilotId[] {
  if (check.attempt) return check.attempt.roll.costly ? involvedIn(check) : [];
  const short = check.rounds.flatMap(({ rolls }) => rolls.filter(({ costly }) => costly).map(({ pilot }) => pilot));
  return check.terms.stakes === 'risky' ? check.among.filter((pilot) => short.includes(pilot)) : [];
}

/** N1, N5, N6. */
export function endCheck(play: Play, success: boolean, how: EventOf<'checkEnded'>['how']): void {
  const check = checkIn(play);
  const { task, terms, approach, attempt } = check;
  const involved = { pilots: involvedIn(check), roller: attempt?.roll.pilot };
  const paying = !success ? involved.pilots : how === 'rolled' ? payingForSuccess(check) : [];
  emit(play, { type: 'checkEnded', task, success, how });
  if (!success) emit(play, { type: 'approachClosed', tried: triedAs(play.state, check), why: 'failed' });
  if (paying.length > 0) suffer(play, terms.consequence, { ...involved, pilots: paying });
  if (!success && attempt?.pushed) suffer(play, worseOf(terms), involved);
  if (approach !== null) followApproach(play, approach, success, involved);
}

function afterRoll(play: Play): void {
  const { roll } = present(checkIn(play).attempt, 'roll');
  if (!previewPush(play)) endCheck(play, roll.success, 'rolled');
}

export function rollCheck(play: Play, { pilot, helpers, reserve: key }: CommandOf<'roll'>): void {
  const { terms } = checkIn(play);
  const reserve = commit(play, key);
  const roll = rollFor(play, previewRoll(play, terms, pilot, { helpers, reserve }));
  emit(play, { type: 'checkRolled', attempt: { roll, helpers, stakes: terms.stakes, pushed: false } });
  afterRoll(play);
}

/** N6. */
export function pushCheck(play: Play): void {
  const preview = present(previewPush(play), 'roll to push');
  const { helpers } = present(checkIn(play).attempt, 'roll');
  emit(play, {
    type: 'checkRolled',
    attempt: { roll: rollFor(play, preview), helpers, stakes: preview.stakes, pushed: true },
  });
  afterRoll(play);
}

/** N8. A challenge ends as soon as most of its rounds have gone one way. */
export function rollRound(play: Play, key?: number): void {
  const reserve = commit(play, key);
  const rolls = previewRound(play, checkIn(play), reserve).rolls.map((preview) => rollFor(play, preview));
  const lead = 2 * rolls.filter(({ success }) => success).length - rolls.length;
  const coin = lead === 0 && play.dice.roll(2, 'coin') === 2;
  emit(play, { type: 'roundRolled', round: { rolls, ...(lead === 0 && { coin }), won: lead > 0 || coin } });
  const { needed, won, lost } = tallyOf(checkIn(play));
  if (Math.max(won, lost) >= needed) endCheck(play, won > lost, 'rolled');
}

/** N22. */
export function spareCheck(play: Play, key: number): void {
  commit(play, key);
  endCheck(play, true, 'spared');
}
