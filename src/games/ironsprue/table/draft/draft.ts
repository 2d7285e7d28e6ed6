import type { Hex } from '../../../../engine/core/hex';
import type { Command } from '../../../../engine/ironsprue/model/commands';
import type { Refusal } from '../../../../engine/core/refusal';
import type { Action, MechId, VolleyOrder, Watch } from '../../../../engine/ironsprue/model/terms';
import type { RoutePreview } from '../../../../engine/ironsprue/movement/preview';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { attackHeat } from '../../../../engine/ironsprue/shot/plan';
import type { Forecast } from '../shownOdds';

/** A route that the active mech could take. */
export interface Walk {
  start: Hex;
  stops: Hex[];
  route: Hex[];
  cost: number;
  budget: number;
  /** It needs a Boost first. */
  boost: boolean;
  preview: RoutePreview;
}

/** A plan made whole: the commands that confirming would give, and all that the screen previews of them. */
export interface Draft {
  commands: Command[];
  label: string;
  /** Why it cannot be confirmed. */
  refusal: Refusal | null;
  /** The game at the moment of the action: after any planned move. */
  scene: Scene;
  walk?: Walk;
  charge?: Walk;
  action?: Action;
  /** The mech that would act or be placed. */
  mech?: MechId;
  target?: MechId;
  orders?: VolleyOrder[];
  forecast?: Forecast;
  watch?: Watch;
  /** The hexes that may be picked, and the one that is. */
  choices?: Hex[];
  hex?: Hex;
}

/** G1. The Heat that confirming would give the mech that acts. */
export function heatGain({ scene, forecast, charge, mech }: Draft): number {
  if (forecast && forecast.attack.mech === mech) return attackHeat(forecast.attack);
  return charge ? scene.pack.numbers.activation.chargeHeat : 0;
}
