import { distance, halfTurn, type Hex } from '../../core/hex';
import type { Board } from '../board/map';
import type { Numbers } from '../pack/numbers';

type GameNumbers = Numbers['game'];

/** How far a zone is from its twin in the other half of the board. */
const spanOf = ([centre = 0]: readonly Hex[]): number => distance(centre, halfTurn(centre));

/** K. The inner zones are those nearest the middle of the board. */
const isInner = ({ zones }: Board, zone: number): boolean =>
  zones.every((other) => spanOf(other) >= spanOf(zones[zone] ?? []));

/** K. The first round in which a zone scores. */
export function openingRound(game: GameNumbers, board: Board, zone: number): number {
  const { firstScoringRound, innerZonesOpen, outerZonesOpen } = game;
  const own = innerZonesOpen === outerZonesOpen || isInner(board, zone) ? innerZonesOpen : outerZonesOpen;
  return Math.max(firstScoringRound, own);
}

/** I4, K. What an open zone gives its holder in a round. */
export function zonePointsIn(
  { zonePoints, zoneRise, zoneRiseFrom, zoneRiseEvery }: GameNumbers,
  round: number,
): number {
  const rises = round < zoneRiseFrom ? 0 : 1 + Math.floor((round - zoneRiseFrom) / zoneRiseEvery);
  return zonePoints + rises * zoneRise;
}

/** I4, K. What one zone gives its holder in a round, which is nothing before it opens. */
export const zoneScore = (game: GameNumbers, board: Board, zone: number, round: number): number =>
  round < openingRound(game, board, zone) ? 0 : zonePointsIn(game, round);
