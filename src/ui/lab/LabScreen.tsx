import { Tabs } from 'radix-ui';
import { type ReactNode, useEffect } from 'react';
import { chooseTool, followTools, LAB_TOOLS, type LabTool, useLabTool } from '../../store/lab/tools';
import { openRules } from '../../store/rulebook';
import { addressOf } from '../../store/screen';
import { AppBar } from '../kit/AppBar';
import { AppBarTabs } from '../kit/AppBarTabs';
import { Button, ButtonLink } from '../kit/Button';
import { useKeys } from '../kit/useKeys';
import { BatchTool, type BatchToolProps } from './BatchTool';
import styles from './lab-screen.module.css';
import { NotebookTool } from './notebook/NotebookTool';
import type { LabTypes } from './panel';
import { SearchTool } from './search/SearchTool';
import { SweepTool } from './sweep/SweepTool';
import { TournamentTool } from './tournament/TournamentTool';
import { TuneTool } from './tune/TuneTool';

function LabScreen<L extends LabTypes, Request>(props: BatchToolProps<L, Request>): ReactNode {
  const { parts } = props;
  const { tool } = useLabTool();
  useEffect(followTools, []);
  useKeys({ '?': () => openRules() });
  const tools: Record<LabTool, ReactNode> = {
    Batch: <BatchTool {...props} />,
    Search: <SearchTool parts={parts} />,
    Tournament: <TournamentTool parts={parts} />,
    Sweep: <SweepTool parts={parts} />,
    Tune: <TuneTool parts={parts} />,
    Notebook: <NotebookTool parts={parts} />,
  };
  const actions = (
    <>
      <ButtonLink href={addressOf('bench')}>Bench</ButtonLink>
      <ButtonLink href={addressOf('workshop')}>Workshop</ButtonLink>
      <Button onClick={() => openRules()}>Rules</Button>
    </>
  );
  return (
    <Tabs.Root asChild value={tool} onValueChange={(id) => chooseTool(LAB_TOOLS.find((each) => each === id) ?? tool)}>
      <main className={styles.lab}>
        <AppBar title="Lab" actions={actions}>
          <AppBarTabs label="Tools" tabs={LAB_TOOLS} />
        </AppBar>
        {LAB_TOOLS.map((each) => (
          <Tabs.Content key={each} value={each} className={styles.panel} tabIndex={-1}>
            {tools[each]}
          </Tabs.Content>
        ))}
      </main>
    </Tabs.Root>
  );
}

/** One game's Lab, as a screen. */
export const labScreen =
  <L extends LabTypes, Request>(game: BatchToolProps<L, Request>): (() => ReactNode) =>
  () => <LabScreen {...game} />;
