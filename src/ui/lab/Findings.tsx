import type { ReactNode } from 'react';
import { editionsOf, modeOf, packNames, packOf } from '../../sim/batch';
import { groupsIn } from '../../sim/figures';
import { useAimedPack } from '../../store/lab/aims';
import type { BasicLabParts } from '../../store/lab/labParts';
import { Choices } from '../kit/Choices';
import { AimsPanel } from './aims/AimsPanel';
import { AimsProvider } from './aims/AimsProvider';
import { ChangeCards } from './ChangeCards';
import { Survival } from './Course';
import { LabTabs } from './LabTabs';
import type { LabOf, LabTypes, PanelOf } from './panel';

type Panel<L extends LabTypes> = (shown: PanelOf<L>) => ReactNode;

/** A game's own views of a batch. */
export interface BatchViews<L extends LabTypes> {
  RunVerdict: (props: { run: PanelOf<L>['run'] }) => ReactNode;
  /** By the names of their tabs, beginning with `Overview`. */
  panelsFor: (batch: L['batch']) => Record<string, Panel<L>>;
  /** Only a game that is played on one has it, and with it the Survival tab. */
  Board?: Panel<L>;
  Games: Panel<L>;
}

interface FindingsProps<L extends LabTypes> {
  parts: BasicLabParts;
  lab: LabOf<L>;
  run: PanelOf<L>['run'];
  views: BatchViews<L>;
}

export function Findings<L extends LabTypes>({ parts, lab, run, views }: FindingsProps<L>): ReactNode {
  const { useView } = lab;
  const { batch, summary } = run;
  const view = useView();
  const edition = batch.against ? view.edition : 0;
  const results = (edition === 1 && summary.against) || summary;
  const { RunVerdict, panelsFor, Board, Games } = views;
  const panels: Record<string, Panel<L>> = {
    ...(batch.against && { Changes: ChangeCards }),
    ...panelsFor(batch),
    ...(Board && { Survival, Board }),
    ...{ Aims: AimsPanel, Games },
  };
  const tabs = Object.keys(panels);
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
      <LabTabs
        verdict={<RunVerdict run={run} />}
        tabs={tabs}
        tab={tab}
        onChoose={(tab) => useView.setState({ tab })}
        aside={packs}
      >
        {Panel && (
          <Panel run={run} edition={edition} pack={packOf(batch, edition)} results={results} figures={figures} />
        )}
      </LabTabs>
    </AimsProvider>
  );
}
