import type { ReactNode } from 'react';
import { openRules } from '../../store/rulebook';

export function RuleLink({ rule }: { rule: string }): ReactNode {
  return (
    <button type="button" className="rule-link" aria-label={`Rule ${rule}`} onClick={() => openRules(rule)}>
      {rule}
    </button>
  );
}
