import type { ReactNode } from 'react';
import { canJump, eDef, hull, reactorCap, sensors, speed, usableGear } from '../../../../engine/ironsprue/mech/stats';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { MOUNTS } from '../../../../engine/ironsprue/pack/build';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { gunOn, loadsLeft } from '../../../../engine/ironsprue/shot/weapons';
import { gearText } from '../../words/gear';
import { PilotFacts } from './PilotFacts';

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
    <div className="facts" data-testid="facts">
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
