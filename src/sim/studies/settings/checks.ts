import { memo, memoByIdentity } from '../../../engine/core/memo';
import { listed } from '../../../saves/words';
import { emptyTally } from '../../tally';
import type { BaseSummary } from '../../trials';
import { type Assignment, type Setting, settingsIn, type SettingValue, valueName } from './settings';
import { batchWith, matchupOf, type Tunable, type Varying } from './tunable';
import { stepsOf } from './values';

/** Why no game can be played with these values, if none can. The pack must be sound without them. */
export function unsoundness(game: Tunable, asked: Varying, assignments: readonly Assignment[]): string | undefined {
  const batch = batchWith(game, { ...asked, games: 2, seed: 'any' }, assignments);
  const [issue] = game.format.schema.safeParse(batch.pack).error?.issues ?? [];
  if (issue) return `It ${issue.message}.`;
  return game.format.faults(batch.pack)[0]?.message ?? game.duels.batchFaults(batch)[0];
}

/** Names the first of a setting's values that makes the pack unsound, and why. */
export function valueFault(
  game: Tunable,
  asked: Varying,
  setting: Setting,
  values: readonly SettingValue[],
): string | undefined {
  for (const value of values) {
    const reason = unsoundness(game, asked, [{ setting, value }]);
    const name = valueName(game.format, asked.pack, setting, value);
    if (reason) return `${setting.name} cannot be ${name}, which makes the pack unsound. ${reason}`;
  }
  return undefined;
}

const itemOf = ({ item }: Pick<Setting, 'item'>): string => `${item?.list} ${item?.id}`;

/** Found by asking what a comparison would say of a change to every item. */
function untriedItems(game: Tunable, asked: Pick<Varying, 'pack' | 'matchup'>): Set<string> {
  const { format, duels } = game;
  const nudges = settingsIn(format, asked.pack).flatMap((setting) => {
    if (!setting.item || setting.kind === 'choice' || setting.value === null) return [];
    const { at, valueAt } = stepsOf(setting.value);
    return [[itemOf(setting), { setting, value: valueAt(at + 1) }] as const];
  });
  const nudged = batchWith(game, { ...asked, games: 2, seed: 'any' }, [...new Map(nudges.toReversed()).values()]);
  const compared = { ...nudged, pack: asked.pack, against: nudged.pack };
  const { comparison }: BaseSummary & { comparison?: { untried: string[] } | null } = duels.trials.summary(
    compared,
    emptyTally(),
  );
  const changes = format.changes(asked.pack, nudged.pack).filter(({ text }) => comparison?.untried.includes(text));
  return new Set(changes.map(itemOf));
}

const untriedByMatchup = memoByIdentity<Varying['pack'], Map<string, Set<string>>>(() => new Map());

/** Tells which settings no game of a matchup can show. */
export function untriedIn(game: Tunable, asked: Pick<Varying, 'pack' | 'matchup'>): (setting: Setting) => boolean {
  const items = (): Set<string> => memo(untriedByMatchup(asked.pack), asked.matchup, () => untriedItems(game, asked));
  return (setting) => setting.item !== undefined && items().has(itemOf(setting));
}

/** A warning of the settings that the games cannot show, with a matchup that would. Null if they can show all. */
export function untriedWarning(
  game: Tunable,
  { pack, matchup }: Pick<Varying, 'pack' | 'matchup'>,
  settings: readonly Setting[],
): { text: string; instead: string | null } | null {
  const untried = settings.filter(untriedIn(game, { pack, matchup }));
  if (untried.length === 0) return null;
  const other = game.matchups.find(({ id }) => !untried.some(untriedIn(game, { pack, matchup: id })));
  const names = listed(untried.map(({ name }) => name));
  const text = `Nothing in these games (${matchupOf(game, matchup).name}) has ${names}, so no figure will move with it.`;
  return { text, instead: other?.id ?? null };
}
