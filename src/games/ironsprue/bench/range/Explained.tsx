import type { ReactElement, ReactNode } from 'react';
import { Tip } from '../../../../ui/kit/Tip';

/** A tip of several lines. */
export function Explained({ lines, children }: { lines: readonly string[]; children: ReactElement }): ReactNode {
  return (
    <Tip
      text={lines.map((line, place) => (
        <p key={place}>{line}</p>
      ))}
    >
      {children}
    </Tip>
  );
}
