import { Tabs } from 'radix-ui';
import { type PointerEvent, type ReactNode, useEffect, useLayoutEffect } from 'react';
import { useStore } from 'zustand';
import { settleTyping } from '../../store/packs/typing';
import { openTab } from '../../store/packs/view';
import { tabId } from '../kit/AppBarTabs';
import { WorkshopContext, type WorkshopParts } from './context';
import { WorkshopBar } from './WorkshopBar';
import styles from './workshop.module.css';

interface WorkshopFrameProps extends WorkshopParts {
  /** What each tab shows. */
  panels: Readonly<Record<string, ReactNode>>;
}

/** A tab changes on the press, before the field being typed in would lose the focus and be taken. */
function leaveField({ target }: PointerEvent): void {
  const field = document.activeElement;
  const isTyped = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  if (isTyped && target instanceof Element && target.matches('[role=tab]')) field.blur();
}

export function WorkshopFrame({ panels, ...parts }: WorkshopFrameProps): ReactNode {
  const { editor, turnTo } = parts;
  const tabs = Object.keys(editor.description.tabs);
  const tab = useStore(editor.view, (view) => view.tab);
  useEffect(() => {
    settleTyping(editor);
    return () => settleTyping(editor);
  }, [editor]);
  const toMend = useStore(editor.shelf, (shelf) => shelf.toMend);
  useLayoutEffect(() => {
    if (!toMend) return;
    editor.shelf.setState({ toMend: undefined });
    turnTo(toMend);
  }, [editor, turnTo, toMend]);
  return (
    <WorkshopContext value={parts}>
      <Tabs.Root
        asChild
        value={tabId(tab)}
        onValueChange={(id) => openTab(editor, tabs.find((each) => tabId(each) === id) ?? tab)}
      >
        <main className={styles.workshop} onPointerDownCapture={leaveField}>
          <h1 className="unseen-words">Workshop</h1>
          <WorkshopBar tab={tab} />
          <h2 className="unseen-words">{tab}</h2>
          {tabs.map((each) => (
            <Tabs.Content key={each} value={tabId(each)} className={styles.panel} tabIndex={-1}>
              {panels[each]}
            </Tabs.Content>
          ))}
        </main>
      </Tabs.Root>
    </WorkshopContext>
  );
}
