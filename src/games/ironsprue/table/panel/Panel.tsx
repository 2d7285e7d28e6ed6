import { memo, type ReactNode } from 'react';
import { mechAt } from '../../../../engine/ironsprue/model/lookup';
import type { MechId } from '../../../../engine/ironsprue/model/terms';
import { usePlanner, usePlanning } from '../planning';
import type { TableView } from '../tableView';
import { useKeys } from '../../../../ui/kit/useKeys';
import { Footer } from './Footer';
import { Body } from './Body';
import { TablePanel } from '../../../../ui/table/TableLayout';

export const Panel = memo(function Panel({ view, focus }: { view: TableView; focus: MechId | undefined }): ReactNode {
  const { inspect, toggleView, getPlanning } = usePlanner();
  const inspected = usePlanning((planning) => planning.inspected);
  const toggleSheet = (): void => {
    const { hover } = getPlanning();
    const pointed = hover === null ? undefined : mechAt(view.scene.state, hover)?.id;
    if (pointed !== undefined && pointed !== inspected) inspect(pointed);
    else inspect(inspected === null ? (focus ?? null) : null);
  };
  useKeys({ y: toggleView, i: toggleSheet });
  return (
    <TablePanel footer={<Footer view={view} />}>
      <Body view={view} focus={focus} />
    </TablePanel>
  );
});
