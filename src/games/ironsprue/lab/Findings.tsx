import { Tabs } from 'radix-ui';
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
import './results.css';
import type { Shown } from './shown';
import { VerdictCard } from './VerdictCard';

const PANELS: Record<LabTab, (shown: Shown) => ReactNode> = {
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
  return (
    <Tabs.Root
      className="lab-findings"
      value={view.tab}
      onValueChange={(tab) => useLabView.setState({ tab: tab as LabTab })}
    >
      <VerdictCard run={run} />
      <div className="lab-tabs">
        <Tabs.List aria-label="Results">
          {tabs.map((tab) => (
            <Tabs.Trigger key={tab} value={tab}>
              {tab}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {batch.against && view.tab !== 'Changes' && (
          <Choices
            label="Pack shown"
            choices={editionsOf(batch).map((value) => ({ value, label: packNames(batch)[value] }))}
            value={edition}
            onChoose={(chosen) => useLabView.setState({ edition: chosen })}
          />
        )}
      </div>
      <Tabs.Content value={view.tab} className="lab-panel">
        <Panel run={run} edition={edition} pack={packOf(batch, edition)} results={results} />
      </Tabs.Content>
    </Tabs.Root>
  );
}
