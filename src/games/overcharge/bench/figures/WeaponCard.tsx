import type { CSSProperties, ReactNode } from 'react';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import type { WeaponProfile } from '../../../../engine/overcharge/squad/profile';
import { percent } from '../../../../saves/words';
import { Card } from '../../../../ui/kit/Card';
import { TableHead } from '../../../../ui/kit/NumberTable';
import { Stats } from '../../../../ui/kit/Stats';
import { ItemIcon } from '../../art/ItemIcon';
import { fittedText } from '../fittedText';
import { figuresOf, type Target } from './figures';
import styles from './figures.module.css';

interface WeaponCardProps {
  pack: Pack;
  profile: WeaponProfile;
  target: Target;
  /** What Hull and Processing may be. */
  values: readonly number[];
  /** The damage per AP that is shaded deepest. */
  top: number;
}

export function WeaponCard({ pack, profile, target, values, top }: WeaponCardProps): ReactNode {
  const { weapon } = profile;
  const { dodged, trauma, meanDamage, perAp } = figuresOf(pack, profile, target);
  const cell = (hull: number, processing: number): ReactNode => {
    const figure = figuresOf(pack, profile, { ...target, hull, processing }).perAp;
    const depth = { '--depth': `${Math.round((36 * figure) / (top || 1))}%` } as CSSProperties;
    return (
      <td key={processing} style={depth} aria-current={hull === target.hull && processing === target.processing}>
        {figure.toFixed(1)}
      </td>
    );
  };
  return (
    <Card className={styles.card} aria-label={weapon.name}>
      <header>
        <ItemIcon pack={pack} id={weapon.id} />
        <h3>{weapon.name}</h3>
        <small className="muted">{fittedText(profile)}</small>
      </header>
      <Stats
        className={styles.stats}
        items={[
          ['Dodged', percent(dodged)],
          ['Trauma', percent(trauma)],
          ['Damage', meanDamage.toFixed(1)],
          ['Per AP', perAp.toFixed(1)],
        ]}
      />
      <table className={styles.grid}>
        <caption className="muted">Mean damage per AP</caption>
        <TableHead columns={['Processing', ...values]} />
        <tbody>
          {values.map((hull) => (
            <tr key={hull}>
              <th scope="row">Hull {hull}</th>
              {values.map((processing) => cell(hull, processing))}
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
