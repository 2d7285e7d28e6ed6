import type { ReactNode } from 'react';
import { areSameGames } from '../../../sim/changes';
import { type Change, isMean } from '../trials/comparison';
import { figureText, gapText } from './verdict';
import { Card } from '../../../ui/kit/Card';
import type { PanelProps } from './panel';
import { ChangeTable } from '../../../ui/lab/ChangeTable';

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

/** Means have units of their own, so each is drawn as a share of its size. */
const unitOf = ({ table, before, after }: Change): number =>
  table === 'perGame' ? Math.max(before ?? 0, after ?? 0) || 1 : 1;

export function Changes({ run: { summary } }: PanelProps): ReactNode {
  const all = summary.comparison?.changes ?? [];
  return Object.entries(GROUPS).map(([title, tables]) => {
    const changes = tables.flatMap((table) => all.filter((change) => change.table === table));
    return (
      changes.length > 0 && (
        <Card key={title} title={title} note={NOTES[title]}>
          <ChangeTable
            changes={changes}
            same={areSameGames(all)}
            heading={changes.some(isMean) ? 'Change' : 'Points'}
            {...{ figureText, gapText, unitOf }}
          />
        </Card>
      )
    );
  });
}
