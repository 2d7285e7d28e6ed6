import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { AppBarTabs, tabId } from '../kit/AppBarTabs';
import styles from './lab-tabs.module.css';

interface LabTabsProps<Tab> {
  verdict: ReactNode;
  tabs: readonly Tab[];
  tab: Tab;
  onChoose: (tab: Tab) => void;
  /** At the end of the row of tabs. */
  aside?: ReactNode;
  /** Each takes the panel's width, except that two `LabColumn`s share it. */
  children: ReactNode;
}

/** A run's findings, under its verdict. */
export function LabTabs<Tab extends string>(props: LabTabsProps<Tab>): ReactNode {
  const { verdict, tabs, tab, onChoose, aside, children } = props;
  const choose = (id: string): void => onChoose(tabs.find((each) => tabId(each) === id) ?? tab);
  return (
    <Tabs.Root className={styles.findings} value={tabId(tab)} onValueChange={choose}>
      {verdict}
      <div className={styles.tabs}>
        <AppBarTabs label="Results" tabs={tabs} />
        {aside}
      </div>
      <Tabs.Content value={tabId(tab)} className={styles.panel}>
        {children}
      </Tabs.Content>
    </Tabs.Root>
  );
}

export const LabColumn = ({ children }: { children: ReactNode }): ReactNode => (
  <div className={styles.column}>{children}</div>
);
