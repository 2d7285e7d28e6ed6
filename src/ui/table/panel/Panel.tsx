import { memo, type ReactNode } from 'react';
import { mechAt } from '../../../engine/model/lookup';
import type { MechId } from '../../../engine/model/terms';
import { inspect, toggleView, usePlanning } from '../../../store/planning';
import type { TableView } from '../../../store/table';
import { late } from '../../kit/late';
import { useKeys } from '../../kit/useKeys';
import { Footer } from './Footer';
import { Overview } from './Overview';

// A game opens on the overview, and the rest arrives while the player looks at the board.
const Body = late(async () => (await import('./Body')).Body, Overview);

export const Panel = memo(function Panel({ view, focus }: { view: TableView; focus: MechId | undefined }): ReactNode {
  const inspected = usePlanning((planning) => planning.inspected);
  const toggleSheet = (): void => {
    const { hover } = usePlanning.getState();
    const pointed = hover === null ? undefined : mechAt(view.scene.state, hover)?.id;
    if (pointed !== undefined && pointed !== inspected) inspect(pointed);
    else inspect(inspected === null ? (focus ?? null) : null);
  };
  useKeys({ y: toggleView, i: toggleSheet });
  return (
    <aside className="panel" aria-label="Details">
      <div className="panel-body">
        <Body view={view} focus={focus} />
      </div>
      <Footer view={view} />
    </aside>
  );
});
