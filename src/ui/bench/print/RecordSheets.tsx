import type { ReactNode } from 'react';
import type { Build } from '../../../engine/pack/build';
import type { Pack } from '../../../engine/pack/pack';

interface RecordSheetsProps {
  pack: Pack;
  rosterName: string;
  builds: Build[];
}

export default function RecordSheets({ rosterName, builds }: RecordSheetsProps): ReactNode {
  return builds.map(({ name }, place) => (
    <article key={place} className="record-sheet" aria-label={name}>
      {rosterName}: {name}
    </article>
  ));
}
