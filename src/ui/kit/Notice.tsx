import type { ReactNode } from 'react';
import { dismissNotice, useNotice } from '../../store/notice';
import { RuleLink } from './RuleLink';

export function Notice(): ReactNode {
  const { notice } = useNotice();
  if (!notice) return null;
  return (
    <div className="notice" role="alert">
      <p>
        {notice.message} {notice.rule && <RuleLink rule={notice.rule} />}
      </p>
      <button type="button" className="button" onClick={dismissNotice}>
        OK
      </button>
    </div>
  );
}
