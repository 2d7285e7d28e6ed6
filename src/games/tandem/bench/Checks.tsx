import type { ReactNode } from 'react';
import { Remark } from '../../../ui/kit/Remark';
import { RuleLink } from '../../../ui/kit/RuleLink';
import { crewFaults } from '../files/roster';
import styles from './bench.module.css';
import type { CrewOnBench } from './benchStore';

/** The engine's verdict on the crew. */
export function Checks({ pack, level, crew }: CrewOnBench): ReactNode {
  const faults = crewFaults(pack, crew, level);
  return (
    <div className={styles.checks} role="status" aria-label="Checks">
      {faults.length === 0 && <Remark tone="good">This crew is legal at level {level}.</Remark>}
      {faults.map(({ rule, message }) => (
        <Remark key={message}>
          {message} <RuleLink rule={rule} />
        </Remark>
      ))}
    </div>
  );
}
