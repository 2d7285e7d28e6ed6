import type { ReactNode } from 'react';
import { type Side, SIDES } from '../../engine/core/sides';
import { Panel, SmallTable } from './Panels';

export type SideRow = [name: string, figure: (side: Side) => number];

export const greatestFirst = (rows: readonly SideRow[]): SideRow[] =>
  rows.toSorted(([, a], [, b]) => b(0) + b(1) - a(0) - a(1));

interface SideBySideProps {
  title: string;
  heading: string;
  rows: readonly SideRow[];
  nameOf: (side: Side) => string;
  /** What the figures come to. */
  children?: ReactNode;
}

/** A column for each side. A row with nothing in it is left out. */
export function SideBySide({ title, heading, rows, nameOf, children }: SideBySideProps): ReactNode {
  const shown = rows.filter(([, figure]) => SIDES.some((side) => figure(side) > 0));
  return (
    <Panel>
      <h3>{title}</h3>
      {shown.length === 0 ? (
        <p className="muted">None yet.</p>
      ) : (
        <SmallTable columns={[heading, ...SIDES.map(nameOf)]}>
          {shown.map(([name, figure]) => (
            <tr key={name}>
              <th scope="row" title={name}>
                {name}
              </th>
              {SIDES.map((side) => (
                <td key={side}>{figure(side) || '·'}</td>
              ))}
            </tr>
          ))}
        </SmallTable>
      )}
      {children}
    </Panel>
  );
}
