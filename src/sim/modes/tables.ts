import { decimal, percentage } from '../standings';
import { STANDING, standing, table } from '../tables/results';
import type { ModeResults } from './results';

/** A duel's wins by side and by map, as text. `edge` heads the first side's wins. */
export const sideLines = ({ contenders, firstSide, comeback, maps }: ModeResults, edge: string): string[] => [
  ...table('Side', STANDING, [...contenders, firstSide, comeback].map(standing)),
  ...table(
    `${contenders[0].name}, by map`,
    [...STANDING, edge, 'Kills'],
    maps.map((map) => [...standing(map), percentage(map.firstSide.winRate), decimal(map.kills)]),
  ),
];

/** The tables of the CSV that are not one game's own. */
export const modeTables = (results: ModeResults, mode: string): Record<string, object[]> => ({
  perGame: [results.perGame],
  actionShare: [results.actionShare],
  damageShare: [results.damageShare],
  endings: [results.endings],
  contenders: results.contenders,
  sides: mode === 'duel' ? [results.firstSide, results.comeback] : [],
  maps: results.maps,
  firstSideByMap: mode === 'duel' ? results.maps.map(({ firstSide }) => firstSide) : [],
});
