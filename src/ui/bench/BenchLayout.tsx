import clsx from 'clsx';
import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { tabId } from '../kit/AppBarTabs';
import styles from './bench.module.css';

interface BenchLayoutProps {
  rosterName: string;
  /** The `tabId` of the open tab. */
  tab: string;
  onTab: (tab: string) => void;
  /** The `BenchBar`, any dialogs, and any strip for the grid's `note` area under it. */
  bar: ReactNode;
  /** A list item for each mech. */
  bays: ReactNode;
  /** Beside the bays: the choice of pack, and what leads to the Lab. */
  trials: ReactNode;
  /** What each tab shows, by its name. */
  panels: Record<string, ReactNode>;
}

export function BenchLayout({ rosterName, tab, onTab, bar, bays, trials, panels }: BenchLayoutProps): ReactNode {
  return (
    <Tabs.Root asChild value={tab} onValueChange={onTab}>
      <main className={clsx(styles.bench, 'side-0')}>
        <h1 className="unseen-words">Bench</h1>
        <h2 className="unseen-words">{rosterName}</h2>
        {bar}
        <ul className={clsx(styles.bays, 'plain-list')} aria-label="Mechs">
          {bays}
        </ul>
        <div className={clsx(styles.trials, 'row')}>{trials}</div>
        {Object.entries(panels).map(([name, panel]) => (
          <Tabs.Content key={name} value={tabId(name)} className={styles.panel} tabIndex={-1}>
            {panel}
          </Tabs.Content>
        ))}
      </main>
    </Tabs.Root>
  );
}
