import type { ReactNode } from 'react';
import type { DiceSum } from '../../../../engine/core/dice';
import { capitalise } from '../../../../engine/core/text';
import { rangedAccuracy } from '../../../../engine/ironsprue/mech/stats';
import { grappleModifier } from '../../../../engine/ironsprue/melee/grapple';
import { attackModifier, bladeOf, bonusDice } from '../../../../engine/ironsprue/melee/pool';
import { SLOT_NAMES } from '../../../../engine/ironsprue/model/names';
import { type Mount, MOUNTS } from '../../../../engine/ironsprue/pack/build';
import { ammoFor, type Gun, gunsOf, loadsLeft, longRange, profileOf } from '../../../../engine/ironsprue/shot/weapons';
import { counted, numeral, signed } from '../../../../saves/words';
import { TableHead } from '../../../../ui/kit/NumberTable';
import { ammoName } from '../../words/labels';
import { Boxes } from '../../../../ui/bench/Boxes';
import styles from './record-sheets.module.css';
import type { SheetSubject } from './subject';

const MOST_LOADS = 5;

const diceText = ({ count, sides, bonus }: DiceSum): string => `${count}d${sides}${bonus ? signed(bonus) : ''}`;

function whereAndTags({ mech }: SheetSubject, mount: Mount): string {
  const item = mech.spec.gear[mount]?.item;
  return [item?.hands === 2 ? 'Both hands' : SLOT_NAMES[mount], ...(item?.tags ?? []).map(capitalise)].join(' · ');
}

/** C8, F12. A row for each profile that the weapon can be declared with. */
function GunRows({ gun, ...subject }: SheetSubject & { gun: Gun }): ReactNode {
  const { scene, mech } = subject;
  const choices = ammoFor(gun);
  return (
    <tbody>
      {choices.map((ammo) => {
        const profile = profileOf(gun, ammo);
        const limited = ammo === 'load' ? loadsLeft(mech, gun) : null;
        return (
          <tr key={ammo}>
            {ammo === 'standard' && (
              <th scope="rowgroup" rowSpan={choices.length}>
                <b>{gun.item.name}</b> <small>{whereAndTags(subject, gun.mount)}</small>
              </th>
            )}
            <td className={styles.words}>
              {ammoName(ammo, gun.load)}{' '}
              {limited !== null && <Boxes count={limited} room={MOST_LOADS} label="Limited" />}
            </td>
            <td>{signed(rangedAccuracy(mech, profile.accuracy))}</td>
            <td>{numeral(profile.pen)}</td>
            <td>{profile.damage.replace('-', '−')}</td>
            <td>{profile.shots}</td>
            <td>
              {profile.range} / {longRange(profile, scene.pack.numbers.shot)}
            </td>
            <td>
              {profile.heat}
              {profile.onHitHeat > 0 && <small> (target +{profile.onHitHeat} a hit)</small>}
            </td>
          </tr>
        );
      })}
    </tbody>
  );
}

/** F11, F13, E2. */
function Melee(subject: SheetSubject): ReactNode {
  const { scene, mech } = subject;
  const { melee, activation } = scene.pack.numbers;
  const shared = bonusDice(scene, mech, mech);
  const blades = (['rightHand', 'leftHand', 'bash'] as const).flatMap((source) => bladeOf(scene, mech, source) ?? []);
  const shields = MOUNTS.flatMap((mount) => {
    const item = mech.spec.gear[mount]?.item;
    return item?.kind === 'shield' ? { ...item, mount } : [];
  });
  return (
    <div className={styles.pair}>
      <table>
        <TableHead columns={['Melee', 'Dice', 'Accuracy', 'Pen', 'Damage', 'Parry cost']} />
        <tbody>
          {blades.map((blade) => (
            <tr key={blade.source}>
              <th scope="row">
                <b>{blade.name}</b>{' '}
                <small>{blade.source === 'bash' ? 'if unarmed' : whereAndTags(subject, blade.source)}</small>
              </th>
              <td>{blade.dice}</td>
              <td>{signed(attackModifier(mech, blade))}</td>
              <td>{numeral(blade.pen)}</td>
              <td>{diceText(blade.damage)}</td>
              <td>{blade.parryCost}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div>
        <p>
          <b>Melee pool:</b> each weapon's dice
          {shared > 0 && (
            <>
              , and <b>{counted(shared, 'more die', 'more dice')}</b> to share
            </>
          )}
          . A success strikes a part of your choice, at {signed(melee.classPen)} Pen for each class heavier, or goes to
          a parry. <b>Grapple:</b> d20 {signed(grappleModifier(scene, mech))}, Parry cost {melee.grappleParryCost}.
        </p>
        {shields.map(({ mount, name, guardBonus }) => (
          <p key={mount}>
            <b>{name}</b> ({SLOT_NAMES[mount]}): Guard at {signed(activation.guardArmor + guardBonus)} Armor.
          </p>
        ))}
        {shields.length > 0 && (
          <p>
            A shield adds {counted(melee.shieldDice, 'parry die', 'parry dice')}, d20 {signed(mech.spec.pilot.piloting)}{' '}
            against {melee.shieldTarget}, and parries cost {melee.shieldDiscount} less, down to 1.
          </p>
        )}
      </div>
    </div>
  );
}

export function Weapons(subject: SheetSubject): ReactNode {
  const guns = gunsOf(subject.mech);
  return (
    <>
      {guns.length > 0 && (
        <table className={styles.guns}>
          <TableHead columns={['Ranged', 'Fired with', 'Accuracy', 'Pen', 'Damage', 'Shots', 'Range / long', 'Heat']} />
          {guns.map((gun) => (
            <GunRows key={gun.mount} {...subject} gun={gun} />
          ))}
        </table>
      )}
      <Melee {...subject} />
    </>
  );
}
