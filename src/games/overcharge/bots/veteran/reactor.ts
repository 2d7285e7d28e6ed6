import { neighbours } from '../../../../engine/core/hex';
import { sum } from '../../../../engine/core/sum';
import { actionRefusal } from '../../../../engine/overcharge/actions/actions';
import { meltdownOf } from '../../../../engine/overcharge/attack/meltdown';
import { NO_WALL } from '../../../../engine/overcharge/board/site';
import { unitAt } from '../../../../engine/overcharge/board/space';
import type { Action } from '../../../../engine/overcharge/model/commands';
import { hpLeft, isMech } from '../../../../engine/overcharge/model/unit';
import { turnIn } from '../../../../engine/overcharge/turn/current';
import { bestOf } from '../../../../sim/choose';
import type { Budget, Purse } from './budget';
import { meanOf } from './kit';
import { apWorth, type Outlook } from './outlook';
import { doorsteps } from './ways';
import { WEIGHTS } from './weights';
import { damageWorth, figureFor, heatCost, signOf } from './worth';

/** O17, O26. Heat over the Cap at the turn's end costs the mech and its pilot. */
export function purseOf(outlook: Outlook): Purse {
  const { scene, me } = outlook;
  const { ap, used } = turnIn(scene);
  const { overchargeAp, overchargeHeat } = scene.pack.numbers.actions;
  const costs: number[] = [];
  return {
    ap,
    extraAp: isMech(me.unit) && !used.includes('overcharge') ? overchargeAp : 0,
    extraHeat: overchargeHeat,
    heatCost(added) {
      const heat = Math.max(0, me.unit.heat + added);
      const over = heat - me.kit.heatCap;
      return (costs[heat] ??= over > 0 ? MELTDOWN + over : heatCost(outlook, me, heat));
    },
  };
}

/** More than any turn gains. */
const MELTDOWN = 1000;

/** What the mech's explosion would do to everyone else, if it stayed where it is. */
function blastWorth(outlook: Outlook): number {
  const { caught, dice } = meltdownOf(outlook.scene, outlook.me.unit);
  return sum(
    caught.map((id) => {
      const figure = figureFor(outlook, id);
      return figure ? signOf(outlook, figure) * damageWorth(outlook, figure, meanOf(dice)) : 0;
    }),
  );
}

/** The Dismount that leaves the pilot furthest from the mech. */
function bailOut({ scene, site, me }: Outlook): Action | undefined {
  const exits = doorsteps(site, me)
    .map((hex) => ({ type: 'dismount', hex }) as const)
    .filter((action) => !actionRefusal(scene, action));
  return bestOf(
    exits,
    ({ hex }) => neighbours(hex).filter((each) => site.walls[each] === NO_WALL && !unitAt(scene.state, each)).length,
  );
}

/**
 * What to do about Heat over the Cap, or undefined to go on with a turn that `canCool`. It leaves the mech to explode when
 * that does more than the mech is still worth, or when there is no AP to Shut Down.
 */
export function overheated(outlook: Outlook, purse: Purse, canCool: boolean): Action | undefined {
  const { scene, me, roundsLeft } = outlook;
  const { costs, turn } = scene.pack.numbers;
  const ap = purse.ap + purse.extraAp;
  const idle = canCool ? costs.cool : Math.min(roundsLeft, 1) * costs.bootUp + turn.ap;
  const kept = damageWorth(outlook, me, hpLeft(me.unit)) - idle * apWorth(outlook, me);
  const canShutDown = ap >= costs.shutDown;
  if (!(canCool || canShutDown) || (purse.ap >= turn.ap && blastWorth(outlook) > Math.max(kept, WEIGHTS.point))) {
    const out = bailOut(outlook);
    if (out) return purse.extraAp > 0 ? { type: 'overcharge' } : out;
  }
  if (canCool || (!canShutDown && purse.extraAp === 0)) return undefined;
  return purse.ap >= costs.shutDown ? { type: 'shutDown' } : { type: 'overcharge' };
}

export const meltsDown = ({ worth }: Budget): boolean => worth < -MELTDOWN / 2;
