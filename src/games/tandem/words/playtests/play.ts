import { SPEEDS } from '../../../../engine/tandem/pack/terms';
import { percent } from '../../../../saves/words';
import { grouped, per, shareOf, totalOf as total } from '../../../../sim/arithmetic';
import { GAMES, type ReportRow, type ReportTable, SHARE } from '../../../../sim/tables/table';
import { SPEED_NAMES } from '../labels';
import type { GameSummary } from './summary';

export function speedTable(games: readonly GameSummary[]): ReportTable {
  const all = games.flatMap(({ speeds }) => speeds);
  const rows = SPEEDS.map((speed): ReportRow => {
    const own = all.filter((each) => each.speed === speed);
    const [declared, turns] = [total(own, 'declared'), total(own, 'turns')];
    return {
      name: SPEED_NAMES[speed],
      games: games.length,
      declared,
      turnsLost: declared - turns,
      moved: shareOf(total(own, 'moved'), turns),
      acted: shareOf(total(own, 'acted'), turns),
      damagePerTurn: per(total(own, 'dealt'), turns),
      share: shareOf(declared, total(all, 'declared')),
    };
  });
  return {
    id: 'speeds',
    title: 'Declared speeds',
    lead: 'What the crews declared, and what each speed bought. A turn is lost if the mech or the battle is gone first.',
    columns: [
      { key: 'name', label: 'Speed' },
      { key: 'declared', label: 'Declared' },
      { key: 'turnsLost', label: 'Turns lost' },
      { key: 'moved', label: 'Moved', unit: 'share' },
      { key: 'acted', label: 'Acted', unit: 'share' },
      { key: 'damagePerTurn', label: 'Damage a turn', unit: 'decimal' },
      SHARE,
    ],
    rows: total(all, 'declared') === 0 ? [] : rows,
  };
}

export function damageTable(games: readonly GameSummary[]): ReportTable {
  const all = games.flatMap(({ uses }) => uses);
  const dealt = total(all, 'dealt');
  const rows = [...grouped(all, ({ name }) => name)].map(([name, uses]) => ({
    name,
    games: uses.length,
    uses: total(uses, 'uses'),
    directHits: total(uses, 'directHits'),
    grazes: total(uses, 'grazes'),
    kills: total(uses, 'kills'),
    damagePerUse: per(total(uses, 'dealt'), total(uses, 'uses')),
    share: shareOf(total(uses, 'dealt'), dealt),
  }));
  return {
    id: 'damage',
    title: 'Damage by weapon and Order',
    lead:
      dealt === 0
        ? 'The crews dealt none.'
        : `The crews dealt ${dealt}, and ${percent(total(all, 'grazed') / dealt)} of it by grazes.`,
    columns: [
      { key: 'name', label: 'Weapon or Order' },
      GAMES,
      { key: 'uses', label: 'Uses' },
      { key: 'directHits', label: 'Direct Hits' },
      { key: 'grazes', label: 'Grazes' },
      { key: 'kills', label: 'Kills' },
      { key: 'damagePerUse', label: 'Damage a use', unit: 'decimal' },
      SHARE,
    ],
    rows: rows.sort((a, b) => (b.share ?? 0) - (a.share ?? 0) || a.name.localeCompare(b.name)),
  };
}
