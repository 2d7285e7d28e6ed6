import clsx from 'clsx';
import type { ReactNode } from 'react';
import { canJump, eDef, hull, reactorCap, sensors, speed, usableGear } from '../../../../engine/ironsprue/mech/stats';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { MOUNTS } from '../../../../engine/ironsprue/pack/build';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { gunOn, loadsLeft } from '../../../../engine/ironsprue/shot/weapons';
import { gearText } from '../../words/gear';
import { PilotFacts } from './PilotFacts';
import { Stats } from '../../../../ui/kit/Stats';
import styles from './mech-facts.module.css';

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
    <div className={styles.facts} data-testid="facts">
      <Stats items={Object.entries(stats)} />
      <ul className={clsx(styles.gear, 'plain-list')}>
        {MOUNTS.map((mount) => {
          const gear = mech.spec.gear[mount];
          const gun = gunOn(mech, mount);
          return (
            gear && (
              <li key={mount} className={usableGear(mech, mount) ? undefined : styles.off}>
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
