import { type ReactNode, useState } from 'react';
import type { Weapon } from '../../../engine/tandem/pack/catalogue';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { counted } from '../../../saves/words';
import { ComparedOdds } from '../../../ui/workshop/ComparedOdds';
import { NumberChoice } from '../../../ui/workshop/NumberChoice';
import { STAT_NAMES } from '../words/labels';
import { FIGURES, USUAL_STAT, weaponFigures } from './weaponFigures';

/** The exact odds of one attack on a mech in the open, which follow every edit. */
export function WeaponOdds({ pack, weapon }: { pack: Pack; weapon: Weapon }): ReactNode {
  const [stat, setStat] = useState(USUAL_STAT);
  const rows = weaponFigures(pack, weapon, stat).map(({ squares, figures }) => ({
    label: counted(squares, 'square'),
    figures,
  }));
  return (
    <ComparedOdds name={weapon.name} columns={['Distance', ...FIGURES]} rows={rows}>
      With a {STAT_NAMES[weapon.seat]} of
      <NumberChoice label={STAT_NAMES[weapon.seat]} least={3} most={20} value={stat} onChoose={setStat} />
    </ComparedOdds>
  );
}
