import type { ReactNode } from 'react';
import { ChangeCards, type ChangeGroup, HOW_TO_READ_CHANGES } from '../../../ui/lab/ChangeCards';
import type { Change } from '../trials/comparison';
import type { PanelProps } from './run';
import { CHANGE_WORDS } from './verdict';

const GROUPS: ChangeGroup<Change>[] = [
  { title: 'Win rates', tables: ['wins', 'squads', 'frames'], note: HOW_TO_READ_CHANGES },
  {
    title: 'Damage, by weapon',
    tables: ['weaponDamage'],
    note: 'In one game, for a pilot who has it. This settles far sooner than a win rate.',
  },
  { title: 'Damage, by frame and enemy', tables: ['mechDamage', 'enemyDamage'] },
  { title: 'Battles won', tables: ['battles'] },
  { title: 'Wins by gear', tables: ['gear'] },
  { title: 'In an average game', tables: ['perGame'] },
  { title: 'Mechs’ turns', tables: ['turns'] },
  { title: 'Turns up in games', tables: ['sights'] },
  { title: 'Actions taken', tables: ['actions'] },
  { title: 'HP lost to', tables: ['damage'] },
  { title: 'Endings', tables: ['endings'] },
];

export const Changes = ({ run }: PanelProps): ReactNode => (
  <ChangeCards groups={GROUPS} words={CHANGE_WORDS} changes={run.summary.comparison?.changes} />
);
