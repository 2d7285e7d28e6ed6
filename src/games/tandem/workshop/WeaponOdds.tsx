import { type ReactNode, useState } from 'react';
import type { Weapon } from '../../../engine/tandem/pack/catalogue';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { counted } from '../../../saves/words';
import { NumberTable } from '../../../ui/kit/NumberTable';
import { FieldBox } from '../../../ui/workshop/Field';
import { SelectField } from '../../../ui/workshop/SelectField';
import { STAT_NAMES } from '../words/labels';
import { FIGURES, USUAL_STAT, weaponFigures } from './weaponFigures';
import styles from './weapon-odds.module.css';

const STATS = Array.from({ length: 18 }, (_, place) => ({ value: place + 3, label: String(place + 3) }));

/** The exact odds of one attack on a mech in the open, which follow every edit. */
export function WeaponOdds({ pack, weapon }: { pack: Pack; weapon: Weapon }): ReactNode {
  const [stat, setStat] = useState(USUAL_STAT);
  const rows = weaponFigures(pack, weapon, stat);
  const changed = rows.some(({ figures }) => figures.some(({ was }) => was !== undefined));
  return (
    <fieldset className={styles.odds}>
      <legend>Odds</legend>
      <p className="row">
        With a {STAT_NAMES[weapon.seat]} of
        <FieldBox>
          <SelectField label={STAT_NAMES[weapon.seat]} options={STATS} value={stat} onChoose={setStat} />
        </FieldBox>
      </p>
      <NumberTable aria-label={`Odds of ${weapon.name}`} columns={['Distance', ...FIGURES]}>
        {rows.map(({ squares, figures }) => (
          <tr key={squares}>
            <th scope="row">{counted(squares, 'square')}</th>
            {figures.map(({ was, is }, place) => (
              <td key={place}>
                {was === undefined ? (
                  is
                ) : (
                  <>
                    <span className="muted">{was} → </span>
                    <b>{is}</b>
                  </>
                )}
              </td>
            ))}
          </tr>
        ))}
      </NumberTable>
      {changed && <p className="muted">Before each arrow is the standard pack’s figure.</p>}
    </fieldset>
  );
}
