import type { ReactNode } from 'react';
import { areSameGames } from '../../../sim/changes';
import { type Change, isMean } from '../trials/comparison';
import { figureText, gapText } from './verdict';
import { Card } from './Card';
import type { Shown } from './shown';
import { Whisker } from './WinRates';

const GROUPS: Record<string, Change['table'][]> = {
  'Damage in a game, by weapon': ['weaponDamage'],
  'Win rates': ['kits', 'wins'],
  'Damage in a game, by mech': ['mechDamage'],
  'In an average game': ['perGame'],
  'How games end': ['endings'],
  'Actions used': ['actions', 'volleys'],
  Teams: ['trios'],
  Pilots: ['pilots'],
  Parts: ['parts'],
};

const NOTES: Record<string, string> = {
  'Damage in a game, by weapon':
    'For a mech that carries it. A dot is the change, and its line the 95% interval. A line that crosses the middle may be only noise.',
  'Win rates': 'A kit counts only in games where one side alone fields it, so its win rate needs thousands of games.',
};

function ChangeTable({ changes, same }: { changes: Change[]; same: boolean }): ReactNode {
  // Means have units of their own, so each is drawn as a share of its size.
  const unitOf = ({ table, before, after }: Change): number =>
    table === 'perGame' ? Math.max(before ?? 0, after ?? 0) || 1 : 1;
  const reach = Math.max(
    0.02,
    ...changes.map((change) => Math.max(-(change.low ?? 0), change.high ?? 0) / unitOf(change)),
  );
  return (
    <table className="lab-table">
      <thead>
        <tr>
          <td />
          <th>Before</th>
          <th>After</th>
          <td className="chart">
            <span className="axis" aria-hidden>
              <span>Less</span>
              <span>Same</span>
              <span>More</span>
            </span>
          </td>
          <th>{changes.some(isMean) ? 'Change' : 'Points'}</th>
          <th>Interval</th>
          <th className="reading">Reading</th>
        </tr>
      </thead>
      <tbody>
        {changes.map((change) => {
          const { table, id, name, before, after, difference, low, high, noise } = change;
          const at = (gap: number): number => 0.5 + gap / unitOf(change) / reach / 2;
          return (
            <tr key={`${table} ${id}`}>
              <th scope="row">{name}</th>
              <td>{figureText(change, before)}</td>
              <td>
                <b>{figureText(change, after)}</b>
              </td>
              <td className="chart">
                {low !== null && <Whisker low={at(low)} at={at(difference)} high={at(high)} noise={noise} />}
              </td>
              <td>{gapText(change, difference)}</td>
              <td className="muted">
                {low === null ? 'Too few games' : `${gapText(change, low)} to ${gapText(change, high)}`}
              </td>
              <td className="reading">
                {same ? 'The same' : noise ? 'May be noise' : <b>{difference > 0 ? 'Up' : 'Down'}</b>}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function Changes({ run: { summary } }: Shown): ReactNode {
  const all = summary.comparison?.changes ?? [];
  return Object.entries(GROUPS).map(([title, tables]) => {
    const changes = tables.flatMap((table) => all.filter((change) => change.table === table));
    return (
      changes.length > 0 && (
        <Card wide key={title} title={title} note={NOTES[title]}>
          <ChangeTable changes={changes} same={areSameGames(all)} />
        </Card>
      )
    );
  });
}
