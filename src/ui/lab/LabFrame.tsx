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

interface LabFrameProps<L extends LabTypes, Request> extends BatchToolProps<L, Request> {
  /** The game's tools beside Batch and Notebook. */
  more?: Partial<Record<LabTool, ReactNode>>;
}

export function LabFrame<L extends LabTypes, Request>({ more, ...props }: LabFrameProps<L, Request>): ReactNode {
  const { tool: chosen } = useLabTool();
  useEffect(followTools, []);
  useKeys({ '?': () => openRules() });
  const tools = { Batch: <BatchTool {...props} />, Notebook: <NotebookTool parts={props.parts} />, ...more };
  const names = LAB_TOOLS.filter((each) => each in tools);
  // The tool last chosen may be one that only another game's Lab has.
  const tool = names.includes(chosen) ? chosen : 'Batch';
  const actions = (
    <>
      <ButtonLink href={addressOf('bench')}>Bench</ButtonLink>
      <ButtonLink href={addressOf('workshop')}>Workshop</ButtonLink>
      <Button onClick={() => openRules()}>Rules</Button>
    </>
  );
  return (
    <Tabs.Root asChild value={tool} onValueChange={(id) => chooseTool(names.find((each) => each === id) ?? tool)}>
      <main className={styles.lab}>
        <AppBar title="Lab" actions={actions}>
          <AppBarTabs label="Tools" tabs={names} />
        </AppBar>
        {names.map((each) => (
          <Tabs.Content key={each} value={each} className={styles.panel} tabIndex={-1}>
            {tools[each]}
          </Tabs.Content>
        ))}
      </main>
    </Tabs.Root>
  );
}
