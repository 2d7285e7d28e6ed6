import type { ReactNode } from 'react';
import { Card } from '../../../ui/kit/Card';
import { Field } from '../../../ui/workshop/Field';
import { PackPage } from '../../../ui/workshop/PackPage';
import { List } from './forms/List';
import styles from './workshop.module.css';

const LISTS = [
  { key: 'pilots', title: 'Pilots', noun: 'pilot' },
  { key: 'companies', title: 'Companies', noun: 'company' },
];

export function Names(): ReactNode {
  return (
    <PackPage>
      <p className="muted">A ready-made company takes its names from these.</p>
      {LISTS.map(({ key, title, noun }) => (
        <Card key={key} quiet title={title} className={styles.names}>
          <List path={['names', key]} noun={noun} adding="Add a name" fresh={`New ${noun}`}>
            {(_, at, name) => <Field path={at} label={name} />}
          </List>
        </Card>
      ))}
    </PackPage>
  );
}
