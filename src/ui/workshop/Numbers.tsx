import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import { shapeAt } from '../../saves/packs/shapes';
import type { BasePack, FieldPath } from '../../saves/packs/values';
import type { PackDescription } from '../../store/packs/description';
import { Card } from '../kit/Card';
import { RuleLink } from '../kit/RuleLink';
import { useWorkshop } from './context';
import { Field } from './Field';
import { PackPage } from './PackPage';
import styles from './numbers.module.css';

function valuesUnder(description: PackDescription, pack: BasePack, path: FieldPath): FieldPath[] {
  const shape = shapeAt(description.schema, pack, path);
  return shape.kind === 'group' ? shape.keys.flatMap((key) => valuesUnder(description, pack, [...path, key])) : [path];
}

/** Every option and tuning number, each beside a link to its rule. Each of `groups` is a card. */
export function Numbers({ groups, sampleRule }: { groups: readonly FieldPath[]; sampleRule: string }): ReactNode {
  const { description, pack } = useWorkshop();
  const { names } = description;
  const [search, setSearch] = useState('');
  const sought = search.trim().toLowerCase();
  const cards = groups
    .map((group) => ({
      title: names.field(group),
      rows: valuesUnder(description, pack, group)
        .map((path) => ({ path, ...names.number(path) }))
        .filter(({ name, rule }) => [names.field(group), name, rule].join('\n').toLowerCase().includes(sought)),
    }))
    .filter(({ rows }) => rows.length > 0);
  return (
    <PackPage>
      <input
        type="search"
        className={styles.search}
        aria-label="Find a number"
        placeholder={`Find a number by its name, or by a rule such as ${sampleRule}`}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <div className={styles.cards}>
        {cards.map(({ title, rows }) => (
          <Card key={title} as="fieldset" quiet className={styles.card}>
            <legend>{title}</legend>
            {rows.map(({ path, name, rule }) => (
              <div key={path.join()} className={clsx('spread', styles.line)}>
                <span>
                  {name} {rule && <RuleLink rule={rule} />}
                </span>
                <Field path={path} label={name} />
              </div>
            ))}
          </Card>
        ))}
      </div>
      {cards.length === 0 && <p className="lead">No number matches that search.</p>}
    </PackPage>
  );
}
