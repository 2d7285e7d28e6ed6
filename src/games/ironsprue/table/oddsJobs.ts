import { mechOf } from '../../../engine/ironsprue/model/lookup';
import type { MechId, VolleyOrder } from '../../../engine/ironsprue/model/terms';
import { patientOdds, promptOdds } from '../../../engine/ironsprue/odds/attackOdds';
import { type Location, LOCATIONS } from '../../../engine/ironsprue/pack/build';
import type { Scene } from '../../../engine/ironsprue/scene';
import { planAttack } from '../../../engine/ironsprue/shot/plan';
import { volleyRefusal } from '../../../engine/ironsprue/shot/targeting';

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
