import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import styles from './app-bar-tabs.module.css';

/** A tab's value goes into an element's ID, which may hold no space. */
export const tabId = (tab: string): string => tab.replaceAll(' ', '-');

/** The tabs of a screen that is a `Tabs.Root`. Each has its `tabId` for a value. */
export function AppBarTabs({ label, tabs }: { label: string; tabs: readonly string[] }): ReactNode {
  return (
    <Tabs.List className={styles.tabs} aria-label={label}>
      {tabs.map((tab) => (
        <Tabs.Trigger key={tab} className={styles.tab} value={tabId(tab)}>
          {tab}
        </Tabs.Trigger>
      ))}
    </Tabs.List>
  );
}
