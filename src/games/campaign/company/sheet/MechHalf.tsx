import type { ReactNode } from 'react';
import { othersThan } from '../../../../engine/campaign/company/loadouts';
import { pilotOf } from '../../../../engine/campaign/model/lookup';
import type { PilotId } from '../../../../engine/campaign/model/terms';
import type { Scene } from '../../../../engine/campaign/scene';
import { assemble } from '../../../../engine/ironsprue/build/assemble';
import { CRITICAL_NAMES, PART_NAMES } from '../../../../engine/ironsprue/model/names';
import { emptyState } from '../../../../engine/ironsprue/model/state';
import { LOCATIONS } from '../../../../engine/ironsprue/pack/build';
import { wearOf } from '../../../ironsprue/art/look';
import { band } from '../../../ironsprue/art/partLabels';
import { Portrait as MechPortrait } from '../../../ironsprue/art/Portrait';
import { Readings } from '../../../ironsprue/bench/print/Readings';
import { mechOf } from '../mech';
import styles from './sheet.module.css';
import { Tally } from './Tally';

/** The mech, with its pilot's skills counted in and its damage crossed off. */
export function MechHalf({ scene: { pack, state }, id }: { scene: Scene; id: PilotId }): ReactNode {
  const pilot = pilotOf(state, id);
  const mech = mechOf(pack, pilot);
  const { spec, durability, criticals } = mech;
  const allies = othersThan(state, id).map(({ loadout }) => assemble(pack.table, loadout.mech));
  return (
    <section className={styles.mech} aria-label={spec.name}>
      <h3 className={styles.mechName}>
        {spec.name}{' '}
        <small>
          {spec.parts.core.name}, {spec.parts.core.class} class · flown as {spec.pilot.name} · mech skills counted in
        </small>{' '}
        {pilot.wrecked && <span className="bad">Destroyed</span>}
      </h3>
      <div className={styles.frame}>
        <MechPortrait spec={spec} side={0} wear={wearOf(mech)} />
        <ul className="plain-list" aria-label="Parts">
          {LOCATIONS.map((part) => (
            <li key={part} className={styles.part}>
              <span>
                <b>{PART_NAMES[part]}</b> {spec.parts[part].name}
                <small>
                  Hit on {band(mech, part)} · Armor {spec.parts[part].armor}
                  {criticals.includes(part) && <b className="bad"> · {CRITICAL_NAMES[part]}</b>}
                </small>
              </span>
              <Tally left={durability[part]} full={spec.parts[part].durability} />
            </li>
          ))}
        </ul>
      </div>
      <Readings scene={{ pack: pack.table, state: emptyState() }} mech={mech} allies={allies} />
    </section>
  );
}
