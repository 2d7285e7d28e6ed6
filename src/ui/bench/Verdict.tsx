import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Refusal } from '../../engine/core/refusal';
import { Remark } from '../kit/Remark';
import { RuleLink } from '../kit/RuleLink';
import styles from './worktop.module.css';

/** The engine's verdict on a build. `legal` is said when it has no faults. */
export function Verdict(props: { faults: readonly Refusal[]; legal: string; className?: string }): ReactNode {
  const { faults, legal, className } = props;
  return (
    <div className={clsx(styles.checks, className)} role="status" aria-label="Checks">
      {faults.length === 0 && <Remark tone="good">{legal}</Remark>}
      {faults.map(({ rule, message }) => (
        <Remark key={message}>
          {message} <RuleLink rule={rule} />
        </Remark>
      ))}
    </div>
  );
}
