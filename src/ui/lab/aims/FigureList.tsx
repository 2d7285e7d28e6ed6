import { type ReactNode, useState } from 'react';
import { type FigureGroup, figureText } from '../../../sim/figures';
import { matching } from '../../../sim/studies/settings/find';
import { Card } from '../../kit/Card';
import { AimButton } from './AimButton';
import styles from './aims.module.css';
import { useAims } from './context';

function entriesOf(
  { id, title, each, note = '', figures }: FigureGroup,
  sought: string,
): { id: string; label: string }[] {
  const whole = each === undefined ? [] : [{ id, name: each, label: each }];
  return matching(
    [...whole, ...figures].map((entry) => ({ ...entry, about: `${title} ${note}` })),
    sought,
  );
}

/** Every figure that the pack can have an aim on, by group. */
export function FigureList(): ReactNode {
  const { known, measured } = useAims();
  const [sought, setSought] = useState('');
  const rows = new Map(measured?.rows.map((row) => [row.id, row]));
  const groups = known
    .map((group) => ({ ...group, entries: entriesOf(group, sought) }))
    .filter(({ figures, entries }) => figures.length > 0 && entries.length > 0);
  return (
    <Card title="Add an aim, or pin the headline">
      <input
        type="search"
        aria-label="Find a figure"
        placeholder="Find a figure, such as survival"
        value={sought}
        onChange={({ target }) => setSought(target.value)}
      />
      <div className={styles.groups}>
        {groups.map(({ id, title, kind, entries }) => (
          <details key={`${id} ${String(sought === '')}`} open={sought !== ''}>
            <summary>{title}</summary>
            <ul className="plain-list">
              {entries.map(({ id, label }) => (
                <li key={id} className="row">
                  <span>{label}</span>
                  {rows.has(id) && <b>{figureText(kind, rows.get(id)?.value ?? null)}</b>}
                  <AimButton figure={id} />
                </li>
              ))}
            </ul>
          </details>
        ))}
      </div>
      {groups.length === 0 && <p>No figure matches that search.</p>}
    </Card>
  );
}
