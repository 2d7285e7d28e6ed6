import type { ReactNode } from 'react';
import { areSameGames, hasHappened } from '../../sim/changes';
import { Card } from '../kit/Card';
import { useMeasured } from './aims/context';
import { ChangeTable } from './ChangeTable';
import type { LabTypes, PanelOf } from './panel';

const HOW_TO_READ =
  'A dot is the change, and its line the 95% interval. A line that crosses the middle may be only noise.';

/** A card for each group of figures, before and after. That of the pinned figure comes first. */
export function ChangeCards({ run: { summary } }: PanelOf<LabTypes>): ReactNode {
  const all = summary.comparison?.changes ?? [];
  const pinned = all.find(({ figure }) => figure === summary.headline?.figure)?.table;
  return useMeasured()
    .groups.map((group) => ({
      ...group,
      changes: all.filter((change) => change.table === group.id && hasHappened(change)),
    }))
    .filter(({ changes }) => changes.length > 0)
    .sort((a, b) => Number(b.id === pinned) - Number(a.id === pinned))
    .map(({ id, title, note, changes }, at) => (
      <Card key={id} title={title} note={at === 0 ? `${note ?? ''} ${HOW_TO_READ}` : note}>
        <ChangeTable changes={changes} same={areSameGames(all)} />
      </Card>
    ));
}
