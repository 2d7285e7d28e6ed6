import { mechOf } from '../engine/model/lookup';
import type { MechId, VolleyOrder } from '../engine/model/terms';
import { patientOdds, promptOdds } from '../engine/odds/attackOdds';
import { type Location, LOCATIONS } from '../engine/pack/build';
import type { Scene } from '../engine/scene';
import { planAttack } from '../engine/shot/plan';
import { volleyRefusal } from '../engine/shot/targeting';

/** E6. For each part that may be named, the chance that aiming at it breaks it. */
function aimedBreaks(scene: Scene, id: MechId, order: VolleyOrder): Partial<Record<Location, number>> {
  const mech = mechOf(scene.state, id);
  const orders = LOCATIONS.map((part) => ({ ...order, part })).filter((aimed) => !volleyRefusal(scene, mech, aimed));
  return Object.fromEntries(
    orders.map((aimed) => [
      aimed.part,
      patientOdds(scene, planAttack(scene, mech, 'aimedShot', [aimed])).mechs[0]?.breaks[aimed.part],
    ]),
  );
}

/** What the table asks of its worker. */
export const ODDS_JOBS = { promptOdds, patientOdds, aimedBreaks };
