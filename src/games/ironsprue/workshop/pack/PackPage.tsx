import type { ReactNode } from 'react';
import { Ledger } from './Ledger';

/** A form or a table, with what the edits so far amount to always beside it. */
export function PackPage({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="pack-page">
      <div className="pack-form">{children}</div>
      <aside aria-label="This pack">
        <Ledger />
      </aside>
    </div>
  );
}
