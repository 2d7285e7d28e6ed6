import { Tooltip } from 'radix-ui';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTouched } from './touched';
import styles from './tip.module.css';

function Bubble({ children }: { children: ReactNode }): ReactNode {
  return (
    <Tooltip.Portal>
      <section aria-label="Explanation">
        <Tooltip.Content className={styles.tip} sideOffset={4} collisionPadding={8}>
          {children}
          <Tooltip.Arrow />
        </Tooltip.Content>
      </section>
    </Tooltip.Portal>
  );
}

/** Words that show under the mouse, the focus or a finger. */
export function Tip({ text, children }: { text: ReactNode; children: ReactElement }): ReactNode {
  const [pointed, setPointed] = useState(false);
  const [trigger, setTrigger] = useState<Element | null>(null);
  const touched = useTouched((element) => element !== null && element === trigger);
  return (
    <Tooltip.Provider delayDuration={250} disableHoverableContent>
      <Tooltip.Root open={pointed || touched} onOpenChange={setPointed}>
        <Tooltip.Trigger asChild ref={setTrigger} data-tip={'onClick' in Object(children.props) ? 'too' : 'only'}>
          {children}
        </Tooltip.Trigger>
        <Bubble>{text}</Bubble>
      </Tooltip.Root>
    </Tooltip.Provider>
  );
}

/** Shows a finger the `title` that the browser shows only to a mouse. */
export function TouchedTitle(): ReactNode {
  const element = useTouched();
  const title = element?.getAttribute('title');
  if (!element?.isConnected || !title || element.hasAttribute('data-tip')) return null;
  const { left, top, width, height } = element.getBoundingClientRect();
  return (
    <Tooltip.Provider disableHoverableContent>
      <Tooltip.Root open>
        <Tooltip.Trigger asChild>
          <span style={{ position: 'fixed', left, top, width, height, pointerEvents: 'none' }} />
        </Tooltip.Trigger>
        <Bubble>{title}</Bubble>
      </Tooltip.Root>
    </Tooltip.Provider>
  );
}
