import type { ReactNode } from 'react';
import { Verdict } from '../../../ui/bench/Verdict';
import { crewFaults } from '../files/roster';
import styles from './bench.module.css';
import type { CrewOnBench } from './benchStore';

/** The engine's verdict on the crew. */
export function Checks({ pack, level, crew }: CrewOnBench): ReactNode {
  return (
    <Verdict
      className={styles.checks}
      faults={crewFaults(pack, crew, level)}
      legal={`This crew is legal at level ${level}.`}
    />
  );
}
