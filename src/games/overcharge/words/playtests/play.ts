import { sum } from '../../../../engine/core/sum';
import { counted, percent } from '../../../../saves/words';
import { grouped, howMany, mean, per, shareOf, totalOf } from '../../../../sim/arithmetic';
import { GAMES, type ReportColumn, type ReportTable, SHARE } from '../../../../sim/tables/table';
import { ACTIONS } from '../labels';
import { type GameSummary, HAPPENINGS } from './summary';

const PER_GAME: ReportColumn = { key: 'perGame', label: 'Per game', unit: 'decimal' };

export const ACTION_NAMES: Record<string, string> = Object.fromEntries(
  Object.entries(ACTIONS).map(([action, { label }]) => [action, label]),
);

export function apTable(games: readonly GameSummary[]): ReportTable {
  const all = sum(games.flatMap(({ ap }) => Object.values(ap)));
  const rows = Object.entries({ ...ACTION_NAMES, reaction: 'Reactions', unspent: 'Left unspent' }).map(
    ([key, name]) => {
      const each = games.map(({ ap }) => ap[key] ?? 0);
      return { name, games: games.length, ap: sum(each), perGame: mean(each), share: shareOf(sum(each), all) };
    },
  );
  return {
    id: 'ap',
    title: 'Where the AP went',
    lead: `The squads had ${all} AP to spend, not counting those lost to a stun.`,
    columns: [{ key: 'name', label: 'Spent on' }, { key: 'ap', label: 'AP' }, PER_GAME, SHARE],
    rows: rows.filter(({ ap }) => ap > 0).sort((a, b) => b.ap - a.ap),
  };
}

export function happeningTable(games: readonly GameSummary[]): ReportTable {
  const turns = totalOf(games, 'mechTurns');
  const rows = Object.keys(HAPPENINGS).map((name) => {
    const each = games.map(({ happenings }) => happenings[name] ?? 0);
    return {
      name,
      games: games.length,
      times: sum(each),
      perGame: mean(each),
      share: shareOf(
        howMany(each, (times) => times > 0),
        games.length,
      ),
    };
  });
  return {
    id: 'happenings',
    title: 'What turned up',
    lead:
      turns === 0
        ? 'No mech of a squad took a turn.'
        : `The squads Overcharged in ${percent(totalOf(games, 'overcharges') / turns)} of ${counted(turns, 'turn')} in a mech. The rows count the GM’s too.`,
    columns: [
      { key: 'name', label: 'What' },
      { key: 'times', label: 'Times' },
      PER_GAME,
      { ...SHARE, label: 'Games with any' },
    ],
    rows: games.length === 0 ? [] : rows,
  };
}

export function damageTable(games: readonly GameSummary[]): ReportTable {
  const all = games.flatMap(({ uses }) => uses);
  const rows = [...grouped(all, ({ name }) => name)].map(([name, own]) => {
    const total = (key: Exclude<keyof (typeof all)[number], 'name'>): number => totalOf(own, key);
    return {
      ...{ name, games: own.length, uses: total('uses'), traumas: total('traumas'), kills: total('kills') },
      dodged: shareOf(total('dodged'), total('targets')),
      damagePerAp: per(total('dealt'), total('ap')),
      share: shareOf(total('dealt'), totalOf(all, 'dealt')),
    };
  });
  return {
    id: 'damage',
    title: 'Damage by weapon',
    lead: `The squads’ weapons dealt ${totalOf(all, 'dealt')} to enemies, with the falls that they caused, and ${totalOf(all, 'friendly')} to their own side.`,
    columns: [
      { key: 'name', label: 'Weapon' },
      GAMES,
      { key: 'uses', label: 'Uses' },
      { key: 'dodged', label: 'Dodged', unit: 'share' },
      { key: 'traumas', label: 'Traumas' },
      { key: 'kills', label: 'Kills' },
      { key: 'damagePerAp', label: 'Damage an AP', unit: 'decimal' },
      SHARE,
    ],
    rows: rows.sort((a, b) => (b.share ?? 0) - (a.share ?? 0) || a.name.localeCompare(b.name)),
  };
}
