import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { openRules } from '../../store/rulebook';
import styles from './rule-link.module.css';

/** A button as small as a footnote's mark. */
export function SmallLink({ className, ...props }: ComponentProps<'button'>): ReactNode {
  return <button type="button" className={clsx(styles.link, className)} {...props} />;
}

interface RuleLinkProps {
  rule: string;
  /** Tab skips it. For one of a long list, which would otherwise take hundreds of presses to get past. */
  skipped?: boolean;
}

export function RuleLink({ rule, skipped }: RuleLinkProps): ReactNode {
  return (
    <SmallLink tabIndex={skipped ? -1 : undefined} aria-label={`Rule ${rule}`} onClick={() => openRules(rule)}>
      {/* A letter alone would look like a key. */}
      {rule.length > 1 ? rule : `Rule ${rule}`}
    </SmallLink>
  );
}
