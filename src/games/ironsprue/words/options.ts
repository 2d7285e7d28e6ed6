import type { Options } from '../../../engine/ironsprue/pack/numbers';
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
