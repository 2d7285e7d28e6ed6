import type { Action, BattleAction } from '../../../engine/ironsprue/model/terms';
import type { Numbers } from '../../../engine/ironsprue/pack/numbers';
import { conditionDice } from './conditionDice';

/** What each action does, in a line. */
export function actionHelp({ activation, conditions, terrain }: Numbers): Record<Action, string> {
  return {
    fire: "One ranged weapon's volley at one enemy.",
    boost: 'Add its Speed to the MP that it has left.',
    lockOn: `Roll against an enemy's E-Def. Every shot at it then gains ${conditionDice(conditions.locked)} this round.`,
    brace: `+${activation.braceArmor} Armor on every part until it next activates.`,
    vent: `Remove ${activation.ventHeat} Heat, or ${activation.ventHeat + terrain.waterVent} in water.`,
    prepare: 'Be ready to Evade, to Guard with a shield, or to give a bond partner Backup Fire.',
    barrage: `Fire two weapons, for ${activation.barrageHeat} more Heat.`,
    aimedShot: `A whole volley at the part that you choose, with ${conditionDice(-conditions.aimedShot)}.`,
    overwatch: `Watch a cone, and fire with ${conditionDice(conditions.overwatch)} at an enemy that moves through it.`,
    melee: 'Fight an exchange with an adjacent enemy.',
    charge: `Move up to its Speed to an enemy and fight it, for ${activation.chargeHeat} Heat.`,
    stabilize: 'Remove all Heat, and end one critical effect.',
  };
}

/** The same for what a mech can do only in a battle. */
export function battleActionHelp({ battle, conditions }: Numbers): Record<BattleAction, string> {
  return {
    corePower: 'For no action, gain one more Quick action. It may be a second Fire, or go with a Full action.',
    redundantRepair: 'For no action, remove all Heat and end one critical effect.',
    shield: `Set it down in a free adjacent hex. Shots at any mech within ${battle.shieldRadius} of it take ${conditionDice(-conditions.foliage)}.`,
    reinforce: 'Bring one more mech into your deployment area. It acts last.',
    bombard: `Every mech within ${battle.bombardRadius} of a hex takes ${battle.bombardDamage} at Pen ${battle.bombardPen}, friends too. It needs no sight, and cannot miss.`,
  };
}
