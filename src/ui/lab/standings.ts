import { type MechStanding, percentage, type Standing } from '../../sim/standings';
import { mean } from './panel';

export const HOW_TO_READ_WINS =
  'A dot is a win rate, and its line the 95% interval: where the true rate is likely to lie.';
export const ALONE = 'A win rate counts only the games in which one side had it and the other did not.';

export const RECORD: Record<string, (row: MechStanding) => string> = {
  Damage: ({ damage }) => mean(damage),
  Kills: ({ kills }) => mean(kills, 2),
  Survives: ({ survival }) => percentage(survival),
};

/** The best first, once the run has stopped: until then, rows that kept changing places could not be read. */
export const ranked = <S extends Standing>({ running }: { running: boolean }, rows: S[]): S[] =>
  running ? rows : rows.toSorted((a, b) => (b.winRate ?? -1) - (a.winRate ?? -1));
