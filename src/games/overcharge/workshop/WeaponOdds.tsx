import { type ReactNode, useState } from 'react';
import type { Weapon } from '../../../engine/overcharge/pack/catalogue';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { ComparedOdds } from '../../../ui/workshop/ComparedOdds';
import { NumberChoice } from '../../../ui/workshop/NumberChoice';
import { FIGURES, USUAL_TARGET, weaponFigures } from './weaponFigures';

const TARGETS = [
  ...[0, 1, 2, 3].map((hull) => ({ label: `Hull ${hull}`, hull, braced: false })),
  { label: 'Hull 1, Braced', hull: 1, braced: true },
];

/** The exact odds of one attack. A pilot's weapon harms only those on foot, who have no stats. */
export function WeaponOdds({ pack, weapon }: { pack: Pack; weapon: Weapon }): ReactNode {
  const [processing, setProcessing] = useState(USUAL_TARGET.processing);
  const onFoot = weapon.supply === 'pilot';
  const targets = onFoot
    ? [{ label: 'On foot', hull: 0, processing: null, braced: false }]
    : TARGETS.map((target) => ({ ...target, processing }));
  const rows = targets.map(({ label, ...target }) => ({ label, figures: weaponFigures(pack, weapon, target) }));
  return (
    <ComparedOdds name={weapon.name} columns={['Target', ...FIGURES]} rows={rows}>
      {onFoot ? (
        'It does no damage to a mech. Trauma Downs a character on foot.'
      ) : (
        <>
          Against a mech with a Processing of
          <NumberChoice label="Processing" least={0} most={9} value={processing} onChoose={setProcessing} />
        </>
      )}
    </ComparedOdds>
  );
}
