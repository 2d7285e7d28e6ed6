import type { ReactNode } from 'react';
import { RuleLink } from '../../../../ui/kit/RuleLink';

export const Heading = ({ rule, children }: { rule: string; children: ReactNode }): ReactNode => (
  <div className="spread">
    <h3 className="clip">{children}</h3>
    <RuleLink rule={rule} />
  </div>
);
