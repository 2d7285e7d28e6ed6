import { zonePointsIn } from '../../../engine/ironsprue/flow/scoring';
import type { Numbers, Options } from '../../../engine/ironsprue/pack/numbers';
import { listed } from '../../../saves/words';
import { conditionDice } from './conditionDice';

/** K. The options that differ from the standard ones. */
export function optionsInForce({ activationOrder, enraged, height, longRangePenalty, heatShed }: Options): string[] {
  return [
    activationOrder === 'alternating' && 'alternating activations',
    enraged === 'nextActivation' && 'Enraged for one activation',
    enraged === 'off' && 'no Enraged',
    height === 'hazardous' && 'hazardous height',
    longRangePenalty > 0 && `${conditionDice(-longRangePenalty)} at long range`,
    heatShed > 0 && `${heatShed} Heat shed each round`,
  ].filter((option) => option !== false);
}

/** I4. As in "1 each round", or "0, 1, 1 and 2, round by round". */
export function zonePointsText(game: Numbers['game']): string {
  const pointsIn = (round: number): number => (round < game.firstScoringRound ? 0 : zonePointsIn(game, round));
  const byRound = Array.from({ length: game.rounds }, (_, at) => String(pointsIn(at + 1)));
  return new Set(byRound).size === 1 ? `${pointsIn(1)} each round` : `${listed(byRound)}, round by round`;
}
