import type { ReactNode } from 'react';
import type { WeaponRecord } from '../trials/results';
import { Card } from './Card';
import { along, mean } from './shown';

const NOTE =
  'Means for a mech that carries it, over one game. A use is a volley or a strike. Pilots and tactics count too.';

/** What each weapon did. Unlike a win rate, this is its own, and settles within a hundred games or so. */
export function Weapons({ rows, art }: { rows: WeaponRecord[]; art: (row: WeaponRecord) => ReactNode }): ReactNode {
  const most = Math.max(1, ...rows.map(({ damage }) => damage));
  return (
    <Card wide title="Weapons at work" note={NOTE}>
      <table className="lab-table">
        <thead>
          <tr>
            <td />
            <th>Damage</th>
            <td className="chart" />
            {['Interval', 'Uses', 'For each use', 'Kills', 'Carried'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              <th scope="row">
                <span className="row">
                  {art(row)}
                  {row.name}
                </span>
              </th>
              <td>
                <b>{mean(row.damage)}</b>
              </td>
              <td className="chart">
                <i className="lab-amount" style={{ width: along(row.damage / most) }} />
              </td>
              <td className="muted">{row.low === null ? '–' : `${mean(row.low)}–${mean(row.high)}`}</td>
              <td>{mean(row.uses)}</td>
              <td>{mean(row.damagePerUse)}</td>
              <td>{mean(row.kills, 2)}</td>
              <td>{row.carried}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
