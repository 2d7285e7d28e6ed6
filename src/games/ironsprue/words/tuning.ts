import type { TUNED_STATS } from '../../../engine/ironsprue/battle/setup';

export const TUNED_NAMES: Record<(typeof TUNED_STATS)[number], string> = {
  core: 'Core',
  initiative: 'Initiative',
  evasion: 'Evasion',
  speed: 'Speed',
  eDef: 'E-Def',
  sensors: 'Sensors',
  reactorCap: 'Reactor Cap',
  stress: 'on Stress rolls',
};
