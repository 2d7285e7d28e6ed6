import type { ReactNode } from 'react';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import type { VolleyOrder } from '../../../../engine/ironsprue/model/terms';
import type { Mount } from '../../../../engine/ironsprue/pack/build';
import type { Scene } from '../../../../engine/ironsprue/scene';
import {
  ammoFor,
  type Gun,
  gunOf,
  gunsOf,
  loadsLeft,
  longRange,
  profileOf,
  weaponRefusal,
} from '../../../../engine/ironsprue/shot/weapons';
import { ammoName, profileText } from '../../words/labels';
import type { VolleyChoice } from '../planning';
import { Choices } from '../../../../ui/kit/Choices';
import styles from './weapon-choice.module.css';

interface WeaponChoiceProps {
  scene: Scene;
  mech: Mech;
  order: Pick<VolleyOrder, 'weapon' | 'ammo'>;
  /** The weapons to offer. */
  weapons: readonly Mount[];
  reaction?: boolean;
  onChoose: (choice: VolleyChoice) => void;
}

export function WeaponChoice({ scene, mech, order, weapons, reaction, onChoose }: WeaponChoiceProps): ReactNode {
  const gun = gunOf(mech, order.weapon);
  const textOf = (of: Gun, ammo: VolleyOrder['ammo']): string =>
    profileText(profileOf(of, ammo), longRange(profileOf(of, ammo), scene.pack.numbers.shot));
  const guns = gunsOf(mech).filter(({ mount }) => weapons.includes(mount));
  const ammos = ammoFor(gun, reaction);
  const left = loadsLeft(mech, gun);
  return (
    <div className={styles.choice}>
      {guns.length > 1 ? (
        <Choices
          label="Weapon"
          value={order.weapon}
          choices={guns.map((each) => ({
            value: each.mount,
            label: each.item.name,
            tip: textOf(each, 'standard'),
            barred: weaponRefusal(mech, each.mount, 'standard')?.message,
          }))}
          onChoose={(weapon) => onChoose({ weapon })}
        />
      ) : (
        <h3>{gun.item.name}</h3>
      )}
      {ammos.length > 1 && (
        <Choices
          label={`Ammunition for the ${gun.item.name}`}
          value={order.ammo}
          choices={ammos.map((ammo) => ({
            value: ammo,
            label: `${ammoName(ammo, gun.load)}${ammo === 'load' && left !== null ? ` ×${left}` : ''}`,
            tip: textOf(gun, ammo),
            barred: weaponRefusal(mech, gun.mount, ammo)?.message,
          }))}
          onChoose={(ammo) => onChoose({ weapon: gun.mount, ammo })}
        />
      )}
      <p className="muted">{textOf(gun, order.ammo)}</p>
    </div>
  );
}
