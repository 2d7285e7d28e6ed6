import type { ReactNode } from 'react';
import { ChangeCards, type ChangeGroup, HOW_TO_READ_CHANGES } from '../../../ui/lab/ChangeCards';
import type { Change } from '../trials/comparison';
import type { PanelProps } from './run';
import { CHANGE_WORDS } from './verdict';

const GROUPS: ChangeGroup<Change>[] = [
  {
    title: 'Damage in a game, by weapon',
    tables: ['weaponDamage'],
    note: `For a mech that carries it. ${HOW_TO_READ_CHANGES}`,
  },
  {
    title: 'Win rates',
    tables: ['kits', 'wins'],
    note: 'A kit counts only in games where one side alone fields it, so its win rate needs thousands of games.',
  },
  { title: 'Damage in a game, by mech', tables: ['mechDamage'] },
  { title: 'In an average game', tables: ['perGame'] },
  { title: 'How games end', tables: ['endings'] },
  { title: 'Actions used', tables: ['actions', 'volleys'] },
  { title: 'Teams', tables: ['trios'] },
  { title: 'Pilots', tables: ['pilots'] },
  { title: 'Parts', tables: ['parts'] },
];

export const Changes = ({ run }: PanelProps): ReactNode => (
  <ChangeCards changes={run.summary.comparison?.changes} groups={GROUPS} words={CHANGE_WORDS} />
);
