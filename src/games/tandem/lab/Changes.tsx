import type { ReactNode } from 'react';
import { ChangeCards, type ChangeGroup, HOW_TO_READ_CHANGES } from '../../../ui/lab/ChangeCards';
import type { Change } from '../trials/comparison';
import type { PanelProps } from './run';
import { CHANGE_WORDS } from './verdict';

const GROUPS: ChangeGroup<Change>[] = [
  { title: 'Win rates', tables: ['wins', 'missions', 'chassis'], note: HOW_TO_READ_CHANGES },
  {
    title: 'Damage, by weapon and Order',
    tables: ['weaponDamage', 'orderDamage'],
    note: 'In a duel or a mission, for a crew that has it. This settles far sooner than a win rate.',
  },
  { title: 'Damage, by mech', tables: ['mechDamage', 'enemyDamage'] },
  { title: 'Battles won', tables: ['battles'] },
  { title: 'Wins for the side with more of an Order', tables: ['orders'] },
  { title: 'Wins by addition', tables: ['additions'] },
  { title: 'In an average game', tables: ['perGame'] },
  { title: 'Speeds declared', tables: ['speeds'] },
  { title: 'Actions taken', tables: ['actions'] },
  { title: 'Metal lost to', tables: ['damage'] },
  { title: 'Endings', tables: ['endings'] },
];

export function Changes({ run: { summary } }: PanelProps): ReactNode {
  return <ChangeCards groups={GROUPS} words={CHANGE_WORDS} changes={summary.comparison?.changes} />;
}
