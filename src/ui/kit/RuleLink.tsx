import type { ReactNode } from 'react';
import { openRules } from '../../store/rulebook';

/** One of a long list is `skipped` by Tab, which would otherwise take hundreds of presses to get past them. */
export function RuleLink({ rule, skipped }: { rule: string; skipped?: boolean }): ReactNode {
  return (
    <button
      type="button"
      className="rule-link"
      tabIndex={skipped ? -1 : undefined}
      aria-label={`Rule ${rule}`}
      onClick={() => openRules(rule)}
    >
      {/* A letter alone would look like a key. */}
      {rule.length > 1 ? rule : `Rule ${rule}`}
    </button>
  );
}
