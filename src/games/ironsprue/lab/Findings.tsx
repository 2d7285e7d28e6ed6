import type { ReactNode } from 'react';
import { editionsOf, packNames, packOf } from '../../../sim/batch';
import type { Run } from './run';
import { type LabTab, useLabView } from './setup';
import { Choices } from '../../../ui/kit/Choices';
import { Aims } from './Aims';
import { Changes } from './Changes';
import { Games } from './Games';
import { HeatMap } from './HeatMap';
import { Mechs, Parts } from './Mechs';
import { Overview } from './Overview';
import type { PanelProps } from './panel';
import { RunVerdict } from './RunVerdict';
import { LabTabs } from '../../../ui/lab/LabTabs';

const PANELS: Record<LabTab, (shown: PanelProps) => ReactNode> = {
  Changes,
  Overview,
  Mechs,
  Parts,
  Board: HeatMap,
  Aims,
  Games,
};

export function Findings({ run }: { run: Run }): ReactNode {
  const { batch, summary } = run;
  const view = useLabView();
  const edition = batch.against ? view.edition : 0;
  const results = (edition === 1 && summary.against) || summary;
  const tabs = (Object.keys(PANELS) as LabTab[]).filter((tab) => tab !== 'Changes' || batch.against);
  const Panel = PANELS[view.tab];
  const packs = batch.against && view.tab !== 'Changes' && (
    <Choices
      label="Pack shown"
      choices={editionsOf(batch).map((value) => ({ value, label: packNames(batch)[value] }))}
      value={edition}
      onChoose={(chosen) => useLabView.setState({ edition: chosen })}
    />
  );
  return (
    <LabTabs
      verdict={<RunVerdict run={run} />}
      tabs={tabs}
      tab={view.tab}
      onChoose={(tab) => useLabView.setState({ tab })}
      aside={packs}
    >
      <Panel run={run} edition={edition} pack={packOf(batch, edition)} results={results} />
    </LabTabs>
  );
}
