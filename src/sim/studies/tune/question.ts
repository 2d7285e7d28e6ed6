import { judgeAims, type JudgedAim } from '../../aims';
import type { BatchOf } from '../../batch';
import { emptyTally, type Tally } from '../../tally';
import { valueFault } from '../settings/checks';
import { type Setting, type SettingValue, valueName } from '../settings/settings';
import { batchWith, type Tunable, type Varying } from '../settings/tunable';
import { isFault, type Read, readRange, stepsOf } from '../settings/values';

const MOST_VARIED = 12;

/** A setting by its ID, and the values that it may be given, in rising order. It may always keep its own. */
interface Freedom {
  setting: string;
  values: SettingValue[];
}

/** `games` is the most that may be played in all, the fresh ones among them. */
export interface TuneQuestion extends Varying {
  vary: Freedom[];
  /** The aims to leave out, by the IDs of their figures. */
  ignored: string[];
  /** More fresh games, beyond `games`. They have no bearing on the search. */
  moreChecks?: number;
}

interface TypedRange {
  setting: Setting;
  low: string;
  high: string;
}

/** The aims that a tune must meet, as some games show them. */
export const aimsToMeet = (
  { duels }: Tunable,
  { ignored }: Pick<TuneQuestion, 'ignored'>,
  batch: BatchOf,
  tally: Tally = emptyTally(),
): JudgedAim[] => judgeAims(duels.trials.figures, batch, tally).filter(({ aim }) => !ignored.includes(aim.figure));

/** Why a setting cannot be tuned, if it cannot. */
export function untunable({ name, kind, value }: Setting): string | undefined {
  if (kind === 'choice' && typeof value !== 'number') return `${name} is a choice, not a number. Sweep it instead.`;
  return value === null ? `${name} has no value to move from. Give it one first, or sweep it.` : undefined;
}

/** The pack must be sound. */
export function freedomOf(game: Tunable, asked: Varying, { setting, low, high }: TypedRange): Read<Freedom> {
  const [{ format }, { pack }, barred] = [game, asked, untunable(setting)];
  const values = barred ? { fault: barred } : readRange({ format, pack, setting }, low, high);
  if (isFault(values)) return values;
  const now = `${setting.name} is ${valueName(format, pack, setting, setting.value)}`;
  if (stepsOf(values[0] ?? 0).dice !== stepsOf(setting.value ?? 0).dice)
    return { fault: `${now}, and a tune can move only its bonus. To try other dice, sweep them.` };
  if (values.every((value) => value === setting.value)) return { fault: `${now} already. Give it room to move.` };
  const fault = valueFault(game, asked, setting, values);
  return fault ? { fault } : { setting: setting.id, values };
}

/** What is wrong with a question whose every range is right, if anything. */
export function tuneFault(game: Tunable, question: TuneQuestion): string | undefined {
  const ids = question.vary.map(({ setting }) => setting);
  const twice = ids.find((id, at) => ids.indexOf(id) !== at);
  if (twice) return `${twice} is given twice.`;
  if (ids.length === 0) return 'Choose the numbers that may move.';
  if (ids.length > MOST_VARIED)
    return `At most ${MOST_VARIED} numbers can be tuned at once, and these are ${ids.length}.`;
  const aims = aimsToMeet(game, question, batchWith(game, question));
  return aims.length === 0 ? 'There is no aim to meet that these games can judge.' : undefined;
}
