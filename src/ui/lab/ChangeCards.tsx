import type { ReactNode } from 'react';
import { areSameGames, type ChangeOf } from '../../sim/changes';
import type { ChangeWords } from '../../sim/verdict';
import { Card } from '../kit/Card';
import { ChangeTable } from './ChangeTable';

export interface ChangeGroup<Change extends ChangeOf> {
  title: string;
  tables: Change['table'][];
  note?: string;
}

interface ChangeCardsProps<Change extends ChangeOf> {
  changes: Change[] | undefined;
  groups: ChangeGroup<Change>[];
  words: ChangeWords<Change>;
}

export const HOW_TO_READ_CHANGES =
  'A dot is the change, and its line the 95% interval. A line that crosses the middle may be only noise.';

/** A card for each group of figures, before and after. */
export function ChangeCards<Change extends ChangeOf>({
  changes: all = [],
  groups,
  words,
}: ChangeCardsProps<Change>): ReactNode {
  return groups.map(({ title, tables, note }) => {
    const changes = tables.flatMap((table) => all.filter((change) => change.table === table));
    return (
      changes.length > 0 && (
        <Card key={title} title={title} note={note}>
          <ChangeTable changes={changes} same={areSameGames(all)} words={words} />
        </Card>
      )
    );
  });
}
