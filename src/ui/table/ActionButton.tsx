import type { ReactNode } from 'react';
import { Button } from '../kit/Button';
import { isTouching } from '../kit/input';
import { Tip } from '../kit/Tip';

interface ActionButtonProps {
  name: string;
  shortcut?: string;
  help: ReactNode;
  /** Why it cannot be taken. */
  why?: string;
  chosen: boolean;
  onChoose: () => void;
  className?: string;
  /** What is written on it. */
  children: ReactNode;
}

/** One of the dock's actions, which explains itself, and says why when it cannot be taken. */
export function ActionButton(props: ActionButtonProps): ReactNode {
  const { name, shortcut, help, why, chosen, onChoose, className, children } = props;
  return (
    <Tip
      text={
        <>
          {help}
          {why && <b>{why}</b>}
        </>
      }
    >
      <Button
        className={className}
        aria-label={name}
        aria-keyshortcuts={shortcut}
        aria-pressed={chosen}
        aria-disabled={Boolean(why)}
        // A mouse's double click only chooses. A finger's second tap confirms, however soon it comes.
        onClick={({ detail }) => (detail < 2 || (chosen && isTouching())) && onChoose()}
      >
        {children} {shortcut && <kbd>{shortcut.toUpperCase()}</kbd>}
      </Button>
    </Tip>
  );
}
