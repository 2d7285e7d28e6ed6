import { frameOf, mechOf, openFrame } from '../../../../engine/ironsprue/model/lookup';
import { copyState } from '../../../../engine/ironsprue/model/state';
import type { Ammo, MechId, VolleyKind, VolleyOrder } from '../../../../engine/ironsprue/model/terms';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { planAttack, type RangedAttack } from '../../../../engine/ironsprue/shot/plan';
import { netDice } from '../../../../engine/ironsprue/shot/rolls';
import { gunOn } from '../../../../engine/ironsprue/shot/weapons';
import type { Moment } from './walk';

/** A ranged attack of the past, and the scene just before its Heat was paid. */
export interface Fired {
  scene: Scene;
  attack: RangedAttack;
}

/** Null if the record fires a weapon that the mech does not have. */
function planned(
  { pack, state }: Scene,
  id: MechId,
  kind: VolleyKind,
  orders: readonly VolleyOrder[],
  defences?: RangedAttack['defences'],
): Fired | null {
  const scene = { pack, state: copyState(state) };
  const mech = mechOf(scene.state, id);
  if (!orders.every(({ weapon, target }) => gunOn(mech, weapon) && state.mechs[target])) return null;
  return { scene, attack: planAttack(scene, mech, kind, orders, defences) };
}

/** What a mech is about to fire, if this event is the last before it pays. `ammo` is what it chose as a watcher. */
function readied(moment: Moment, id: MechId, ammo: Ammo = 'standard'): Fired | null {
  const { event, entry, state } = moment;
  if (event.type === 'attackCommitted') {
    const { action, volleys, defences } = frameOf(state, 'attack');
    return action === 'melee' || action === 'charge' ? null : planned(moment, id, action, volleys, defences);
  }
  const [move, attack] = [openFrame(state, 'move'), openFrame(state, 'attack')];
  const watch = mechOf(state, id).overwatch;
  if (move && watch) return planned(moment, id, 'overwatch', [{ weapon: watch.weapon, ammo, target: move.mech }]);
  const { command } = entry;
  if (!attack || command.type !== 'backupFire') return null;
  return planned(moment, id, 'backupFire', [{ weapon: command.weapon, ammo: command.ammo, target: attack.mech }]);
}

/**
 * Gives a function to hand each moment of a game to, in order. It gives back a ranged attack as its first volley begins,
 * with the conditions on record for that volley, whatever today's rules would make them.
 */
export function attackReader(): (moment: Moment) => Fired | null {
  const watchersAmmo = new Map<MechId, Ammo | undefined>();
  let ready: Fired | null = null;
  return (moment) => {
    const { event } = moment;
    if (event.type === 'watcherAnswered') watchersAmmo.set(event.mech, event.shot?.ammo);
    if (event.type === 'attackCommitted' || event.type === 'reactionSpent')
      ready = readied(moment, event.mech, watchersAmmo.get(event.mech));
    if (event.type !== 'volleyBegan') return null;
    const [fired, first] = [ready, ready?.attack.volleys[0]];
    ready = null;
    // The dice that were rolled bound the work: no record can ask for more than it holds.
    if (first && Math.abs(netDice(event.conditions)) === event.dice.length) first.conditions = event.conditions;
    return first ? fired : null;
  };
}
