import type { ReactNode } from 'react';
import { editionsOf, modeOf, packNames, packOf } from '../../sim/batch';
import { groupsIn } from '../../sim/figures';
import { useAimedPack } from '../../store/lab/aims';
import type { LabParts } from '../../store/lab/labParts';
import { Choices } from '../kit/Choices';
import { AimsProvider } from './aims/AimsProvider';
import { LabTabs } from './LabTabs';
import type { LabOf, LabTypes, PanelOf } from './panel';

interface FindingsProps<L extends LabTypes> {
  parts: LabParts;
  lab: LabOf<L>;
  run: PanelOf<L>['run'];
  verdict: ReactNode;
  /** By the name of its tab. `Changes` is offered only with two packs. */
  panels: Record<string, (shown: PanelOf<L>) => ReactNode>;
}

export function Findings<L extends LabTypes>({ parts, lab, run, verdict, panels }: FindingsProps<L>): ReactNode {
  const { useView } = lab;
  const { batch, summary } = run;
  const view = useView();
  const edition = batch.against ? view.edition : 0;
  const results = (edition === 1 && summary.against) || summary;
  const tabs = Object.keys(panels).filter((tab) => tab !== 'Changes' || batch.against);
  const tab = tabs.includes(view.tab) ? view.tab : 'Overview';
  const Panel = panels[tab];
  const packs = batch.against && tab !== 'Changes' && tab !== 'Aims' && (
    <Choices
      label="Pack shown"
      choices={editionsOf(batch).map((value) => ({ value, label: packNames(batch)[value] }))}
      value={edition}
      onChoose={(chosen) => useView.setState({ edition: chosen })}
    />
  );
  const { figures } = parts.trials;
  const aimed = useAimedPack(parts.packStore, batch);
  const measured = { groups: groupsIn(figures, batch, edition), rows: results.figures, mode: modeOf(batch) };
  return (
    <AimsProvider editor={parts.packEditor} figures={figures} pack={aimed} measured={measured}>
      <LabTabs verdict={verdict} tabs={tabs} tab={tab} onChoose={(tab) => useView.setState({ tab })} aside={packs}>
        {Panel && (
          <Panel run={run} edition={edition} pack={packOf(batch, edition)} results={results} figures={figures} />
        )}
      </LabTabs>
    </AimsProvider>
  );
}
