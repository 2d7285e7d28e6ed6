import type { ReactNode } from 'react';
import { areBonded, kinship } from '../../../engine/build/kinship';
import { abilitiesHeld, isTriggered, partnerInRange } from '../../../engine/mech/abilities';
import { canJump, eDef, hull, reactorCap, sensors, speed, usableGear } from '../../../engine/mech/stats';
import { alliesOf, mechOf } from '../../../engine/model/lookup';
import type { Mech } from '../../../engine/model/state';
import { MOUNTS } from '../../../engine/pack/build';
import type { Scene } from '../../../engine/scene';
import { gunOn, loadsLeft } from '../../../engine/shot/weapons';
import { abilityText } from '../../../report/abilities';
import { gearText } from '../../../report/gear';
import { hexes } from '../../../report/words';
import { RuleLink } from '../../kit/RuleLink';

/** D3, D4, C6. The Ability, any support effects and the Bond: whether each works now, and why. */
export function PilotFacts({ scene, mech, brief }: { scene: Scene; mech: Mech; brief?: boolean }): ReactNode {
  const { pilot, parts } = mech.spec;
  const kin = mech.abilityThrough === null ? null : mechOf(scene.state, mech.abilityThrough).spec.pilot;
  const lent = abilitiesHeld(scene, mech).filter(({ source }) => source === 'support');
  const { support } = parts.back;
  const partner = alliesOf(scene.state, mech).find((ally) => areBonded(pilot, ally.spec.pilot));
  const close = mech.status === 'standing' && partnerInRange(scene, mech) !== undefined;
  const now = (when: typeof pilot.ability.when): string =>
    mech.status === 'standing' && isTriggered(scene, when, mech) ? 'lit' : '';
  return (
    <ul className="pilot-facts plain-list">
      <li className={kin ? now(pilot.ability.when) : 'off'}>
        <b>{pilot.ability.name}.</b> {(kin || !brief) && abilityText(pilot.ability)}{' '}
        {kin ? (
          !brief && (
            <i>
              Active through {kin.name} ({kinship(pilot, kin)}).
            </i>
          )
        ) : (
          <i>
            Inactive: no other {pilot.faction} pilot or {pilot.specialty} is fielded.
          </i>
        )}
        <RuleLink rule="D3" />
      </li>
      {lent.map((held) => (
        <li key={held.name} className={now(held.when)}>
          <b>{held.name}.</b> {abilityText(held)} {held.from.id !== mech.id && <i>From {held.from.spec.name}.</i>}
          <RuleLink rule="C6" />
        </li>
      ))}
      {support && mech.status === 'standing' && !lent.some(({ name }) => name === support.name) && (
        <li className="off">
          <b>{support.name}.</b> <i>Stopped: the Back is not working.</i>
        </li>
      )}
      {partner && (close || !brief) && (
        <li className={close ? 'lit' : 'off'}>
          <b>Bond with {partner.spec.pilot.name}.</b>{' '}
          {close
            ? 'In range now.'
            : `Not within ${hexes(scene.pack.numbers.activation.bondRange)} of ${partner.spec.name}.`}
          <RuleLink rule="D4" />
        </li>
      )}
    </ul>
  );
}

export function MechFacts({ scene, mech }: { scene: Scene; mech: Mech }): ReactNode {
  const { numbers } = scene.pack;
  const { pilot } = mech.spec;
  const stats = {
    Speed: `${speed(mech, numbers)}${canJump(mech) ? ', Jump' : ''}`,
    Heat: `${mech.heat} of ${reactorCap(mech)}`,
    Sensors: sensors(mech),
    'E-Def': eDef(mech),
    Hull: hull(mech),
    Weight: mech.spec.weight,
    Gunnery: pilot.gunnery,
    Piloting: pilot.piloting,
    Systems: pilot.systems,
    Reaction: mech.reaction ? 'ready' : 'spent',
  };
  return (
    <div className="facts">
      <dl className="stats">
        {Object.entries(stats).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <ul className="gear plain-list">
        {MOUNTS.map((mount) => {
          const gear = mech.spec.gear[mount];
          const gun = gunOn(mech, mount);
          return (
            gear && (
              <li key={mount} className={usableGear(mech, mount) ? undefined : 'off'}>
                <b>{gear.item.name}</b> {gearText(gear, numbers, gun && loadsLeft(mech, gun))}
              </li>
            )
          );
        })}
      </ul>
      <PilotFacts scene={scene} mech={mech} />
    </div>
  );
}
