import type { ReactNode } from 'react';
import { isAtExit, isShielded } from '../../../../engine/ironsprue/battle/areas';
import { flies, isSmart } from '../../../../engine/ironsprue/mech/stats';
import { activeMech, isAlive, mechOf } from '../../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import type { VolleyOrder } from '../../../../engine/ironsprue/model/terms';
import { type Scene, sightIn } from '../../../../engine/ironsprue/scene';
import { counted } from '../../../../saves/words';
import type { Walk } from '../draft/draft';
import { battleMechOf } from './fittings';

const lines = (notes: (string | false | undefined)[]): ReactNode =>
  notes.map(
    (note) =>
      note && (
        <p key={note} className="good">
          {note}
        </p>
      ),
  );

/** L3, L6, L8. What reserves do for a route, and what it does for the goal. */
export function WalkNotes({ walk: { preview } }: { walk: Walk }): ReactNode {
  const mech = activeMech(preview.after.state);
  const slag = preview.steps.some(({ terrain }) => terrain === 'slag');
  return lines([
    isAlive(mech) && isAtExit(preview.after, mech) && 'At the exit: it leaves when its activation ends',
    flies(mech) && 'Jump Jets: every hex costs 1 MP',
    slag && mech.spec.perks?.slagShielded && 'Environmental Shielding: the slag does no harm',
    isShielded(preview.after, mech.hex) && 'It ends in a Deployable Shield’s cover',
  ]);
}

/** L8. What reserves do for a volley, beyond its dice. */
export function ShotNotes({ scene, mech, order }: { scene: Scene; mech: Mech; order: VolleyOrder }): ReactNode {
  const target = mechOf(scene.state, order.target);
  const unseen = !sightIn(scene, mech.hex, target.hex).clear;
  const ammo = (order.ammo === 'load' && battleMechOf(scene.state, mech)?.ammo?.[order.weapon]) || 0;
  return lines([
    isSmart(mech, order.weapon) && `Smart Ammo: ${unseen ? 'within Sensors, it needs no sight' : 'it ignores cover'}`,
    ammo > 0 && `Ammo: this load has ${counted(ammo, 'more use')}`,
  ]);
}
