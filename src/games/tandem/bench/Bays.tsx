import type { ReactNode } from 'react';
import { MOST_CREWS, TOP_LEVEL } from '../../../engine/tandem/pack/crewPlan';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { Bay, SpareBay } from '../../../ui/bench/Bay';
import { Choices } from '../../../ui/kit/Choices';
import { MechPortrait } from '../art/MechFigure';
import { crewFaults, type Roster } from '../files/roster';
import styles from './bench.module.css';
import { addCrew, bench, setLevel } from './benchStore';
import { specOf } from './specs';

const LEVELS = Array.from({ length: TOP_LEVEL + 1 }, (_, level) => ({ value: level, label: String(level) }));

/** The roster's crews, one of them on the bench, and the level that they share. */
export function Bays({ pack, roster, place }: { pack: Pack; roster: Roster; place: number }): ReactNode {
  const { crews, level } = roster;
  return (
    <>
      {crews.map((crew, at) => {
        const spec = specOf({ pack, level, crew });
        return (
          <Bay
            key={at}
            portrait={spec ? <MechPortrait pack={pack} spec={spec} side={0} /> : <span />}
            name={spec?.name ?? 'Unknown chassis'}
            facts={[crew.pilot, crew.operator].map(({ name }) => name.split(' ')[0]).join(' and ')}
            legal={crewFaults(pack, crew, level).length === 0}
            selected={at === place}
            onSelect={() => bench.selectPlace(at)}
          />
        );
      })}
      {crews.length < MOST_CREWS && <SpareBay label="Add a crew" onAdd={() => addCrew(pack)} />}
      <li className={styles.level}>
        <b aria-hidden>Level</b>
        <Choices label="Level" choices={LEVELS} value={level} onChoose={setLevel} />
      </li>
    </>
  );
}
