import type { Hex } from '../../../../engine/core/hex';
import type { Command } from '../../../../engine/ironsprue/model/commands';
import type { Refusal } from '../../../../engine/core/refusal';
import {
  type Action,
  BATTLE_ACTIONS,
  type BattleAction,
  type MechId,
  type VolleyOrder,
  type Watch,
} from '../../../../engine/ironsprue/model/terms';
import type { RoutePreview } from '../../../../engine/ironsprue/movement/preview';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { attackHeat } from '../../../../engine/ironsprue/shot/plan';
import type { Forecast } from '../shownOdds';
import { battleActionRefusal } from '../../../../engine/ironsprue/battle/actions';
import { actionRefusal } from '../../../../engine/ironsprue/flow/options';
import { ACTION_NAMES, BATTLE_ACTION_NAMES } from '../../../../engine/ironsprue/model/names';

/** A route that the active mech could take. */
export interface Walk {
  start: Hex;
  stops: Hex[];
  route: Hex[];
  cost: number;
  budget: number;
  /** How many Boosts it needs first. */
  boosts: number;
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
  action?: Action | BattleAction;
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

/** The action's share of a draft. With no command there is nothing to confirm, and the action's refusal says why. */
export type ActionDraft = Partial<Draft> & { command?: Command };

export const isBattleAction = (action: string | undefined): action is BattleAction =>
  BATTLE_ACTIONS.some((each) => each === action);

export const actionName = (action: Action | BattleAction): string =>
  isBattleAction(action) ? BATTLE_ACTION_NAMES[action] : ACTION_NAMES[action];

/** Why the active mech cannot take it in any way. */
export const whyNot = (scene: Scene, action: Action | BattleAction): Refusal | null =>
  isBattleAction(action) ? battleActionRefusal(scene, action) : actionRefusal(scene, action);

/** G1. The Heat that confirming would give the mech that acts. */
export function heatGain({ scene, forecast, charge, mech }: Draft): number {
  if (forecast && forecast.attack.mech === mech) return attackHeat(forecast.attack);
  return charge ? scene.pack.numbers.activation.chargeHeat : 0;
}
