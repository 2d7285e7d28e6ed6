import { namesById } from '../saves/namesakes';
import { counted } from '../saves/words';
import { recordOf } from './arithmetic';
import { type BatchOf, type Edition, packNames } from './batch';
import { type Estimate, estimate, evenShare, includes, type Interval, intervalOf, valueOf } from './statistics';
import { type Counter, keyOf, type Tally } from './tally';

/** What a row of results is about. */
export interface Subject {
  id: string;
  name: string;
}

/** A row's name, for the middle of a sentence. */
export const inSentence = (name: string): string =>
  name.replace(/^The (?=side|crews|squad$|company$|enemy$|GM)/, 'the ');

/** Two items may share a name, and their rows must not. */
export function subjectsOf(items: readonly Subject[]): Subject[] {
  const names = namesById(items);
  return items.map(({ id, name }) => ({ id, name: names.get(id) ?? name }));
}

/** How something fared. `low` and `high` are the 95% interval of `winRate`, which is wins over games. */
export interface Standing extends Subject, Interval {
  games: number;
  wins: number;
  losses: number;
  draws: number;
  winRate: number | null;
  /** The win rate of as many wins as losses: a half, less half of the draws. */
  even: number;
  /** Whether its interval includes `even`, so that chance alone could well have given its lead. */
  noise: boolean;
}

/** Reads any ratio of a tally, under one pack. */
export const readerOf =
  ({ ratios }: Tally, edition: Edition) =>
  (...key: Parameters<typeof keyOf>): Estimate =>
    estimate(ratios[keyOf(...key)], edition);

/** Of anything that was counted with `stand` or `standAlone`. */
export function standingOf<S extends Subject>(
  { ratios }: Tally,
  edition: Edition,
  table: string,
  subject: S,
): S & Standing {
  const won = estimate(ratios[keyOf(table, 'won', subject.id)], edition);
  const decided = estimate(ratios[keyOf(table, 'decided', subject.id)], edition);
  const [interval, even] = [intervalOf(won), evenShare(decided.of, won.of)];
  const counts = { games: won.of, wins: won.count, losses: decided.of - won.count, draws: won.of - decided.of };
  return { ...subject, ...counts, winRate: valueOf(won), ...interval, even, noise: includes(interval, even) };
}

/** `games` are those in which one side alone fielded it, and `bothSides` the rest in which it was seen. */
export interface FieldedStanding extends Standing {
  bothSides: number;
}

/** Of what was counted with `standAlone`. Leaves out what was in no game. */
export const fieldedStandings = <S extends Subject>(
  tally: Tally,
  edition: Edition,
  table: string,
  subjects: readonly S[],
): (S & FieldedStanding)[] =>
  subjects
    .map((subject) => ({
      ...standingOf(tally, edition, table, subject),
      bothSides: estimate(tally.ratios[keyOf(table, 'bothSides', subject.id)], edition).count,
    }))
    .filter(({ games, bothSides }) => games + bothSides > 0);

/** The last three are means over the `fielded` times that it took the field, on either side. */
export interface MechStanding extends FieldedStanding {
  fielded: number;
  damage: number | null;
  kills: number | null;
  survival: number | null;
}

/** What one mech did in one game. */
export interface MechRecord {
  damage: number;
  kills: number;
  destroyed: boolean;
}

export function countMech({ add }: Counter, table: string, id: string, mech: MechRecord): void {
  add(keyOf(table, 'damage', id), mech.damage);
  add(keyOf(table, 'kills', id), mech.kills);
  add(keyOf(table, 'survival', id), !mech.destroyed);
}

/** Of what was counted with `countMech`, and with `standAlone` if it can win or lose. */
export const mechStandings = (tally: Tally, edition: Edition, table: string, subjects: Subject[]): MechStanding[] =>
  fieldedStandings(tally, edition, table, subjects).map((row) => {
    const read = (figure: string): Estimate => estimate(tally.ratios[keyOf(table, figure, row.id)], edition);
    const means = recordOf(['damage', 'kills', 'survival'], (figure) => valueOf(read(figure)));
    return { ...row, fielded: read('survival').of, ...means };
  });

export const contendersOf = (
  tally: Tally,
  edition: Edition,
  [first, second]: [string, string],
): [Standing, Standing] => [
  standingOf(tally, edition, 'contenders', { id: '0', name: first }),
  standingOf(tally, edition, 'contenders', { id: '1', name: second }),
];

/** How the games under one pack ended. */
export interface Totals {
  pack: string;
  /** Wins, draws and failed games together. No other figure counts the failed ones. */
  games: number;
  /** By contender, not by seat. */
  wins: [number, number];
  draws: number;
  failed: number;
}

export function totalsOf(batch: BatchOf, tally: Tally, edition: Edition): Totals {
  const { of: games, count: failed } = estimate(tally.ratios[keyOf('games', 'failed')], edition);
  const { wins, losses, draws } = standingOf(tally, edition, 'contenders', { id: '0', name: '' });
  return { pack: packNames(batch)[edition], games, wins: [wins, losses], draws, failed };
}

/** Under both packs. */
export const failedIn = ({ failed, against }: Totals & { against: Totals | null }): number =>
  failed + (against?.failed ?? 0);

/** To one place, since an interval of a large batch is narrow. */
export const percentage = (share: number | null): string => (share === null ? '–' : `${(share * 100).toFixed(1)}%`);

export const decimal = (value: number | null): string => value?.toFixed(2) ?? '–';

/** Draws put an even record under 50%. This follows an interval that would otherwise seem to give the other verdict. */
export const evenText = (standing: Standing): string =>
  includes(standing, 0.5) === standing.noise ? '' : `, where ${percentage(standing.even)} is even`;

export const intervalText = (standing: Standing): string =>
  `95% interval ${percentage(standing.low)} to ${percentage(standing.high)}${evenText(standing)}`;

/** Who is ahead and whether that is only noise, in a sentence. */
export function leadText([first, second]: [Standing, Standing]): string {
  if (first.games === 0) return 'No game has been finished.';
  const [ahead, behind] = first.wins >= second.wins ? [first, second] : [second, first];
  if (ahead.wins === behind.wins) return `Level at ${counted(ahead.wins, 'win')} each: no sign of a difference.`;
  const lead = `${ahead.name} won ${percentage(ahead.winRate)} of ${counted(ahead.games, 'game')} (${intervalText(ahead)})`;
  return `${lead}. Its lead over ${behind.name} ${ahead.noise ? 'may be only noise' : 'is more than noise'}.`;
}
