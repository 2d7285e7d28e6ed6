import { type ReactNode, useState } from 'react';
import { openRules } from '../../store/rulebook';
import { useInput } from '../kit/input';
import { Modal } from '../kit/Modal';
import { useKeys } from '../kit/useKeys';
import styles from './controls.module.css';
import { Button } from '../kit/Button';

export type ControlGroup = [title: string, rows: [keys: string, does: string][]];

/** `turn` is the game's own name for one, such as "A turn". */
export const replayControls = (turn: string): ControlGroup => [
  'The replay',
  [
    ['Space', 'Play or pause'],
    ['< >', 'A die back or on'],
    ['← →', 'An action'],
    ['↑ ↓', turn],
    ['Home End', 'The start, the end'],
  ],
];

export const LOOKING: ControlGroup = [
  'Looking around',
  [
    ['I', 'Inspect the mech at the cursor, or close its sheet'],
    ['Y', 'Its field of view'],
    ['Z', 'The whole board, or follow play'],
    ['+ −', 'Zoom'],
    ['0', 'Sound on or off'],
    ['N', 'Pin a note'],
    ['Tab', 'Every other button'],
  ],
];

const TOUCH: ControlGroup = [
  'By touch',
  [
    ['Tap', 'Preview a move, a shot or an action'],
    ['Tap again', 'Confirm it'],
    ['Hold', 'Explain a button, or inspect a mech'],
    ['Drag, pinch', 'Pan and zoom'],
  ],
];

/** The button for the sheet of keys and gestures. What suits the input in use comes first. */
export function Controls({ keys }: { keys: ControlGroup[] }): ReactNode {
  const [open, setOpen] = useState(false);
  useKeys({ '?': () => setOpen(true) });
  const groups = useInput((input) => input === 'touch') ? [TOUCH, ...keys] : [...keys, TOUCH];
  return (
    <>
      <Button aria-label="Controls" aria-keyshortcuts="?" onClick={() => setOpen(true)}>
        ?
      </Button>
      {open && (
        <Modal title="Controls" className={styles.dialog} onClose={() => setOpen(false)}>
          <div className={styles.sheet} data-testid="controls-sheet">
            {groups.map(([title, rows]) => (
              <section key={title}>
                <h3>{title}</h3>
                <dl>
                  {rows.map(([key, does]) => (
                    <div key={key}>
                      <dt>{key}</dt>
                      <dd>{does}</dd>
                    </div>
                  ))}
                </dl>
              </section>
            ))}
          </div>
          <Button onClick={() => openRules()}>Open the rules</Button>
        </Modal>
      )}
    </>
  );
}
