import type { ReactNode } from 'react';
import { ACTION_NAMES } from '../../../engine/ironsprue/model/names';
import { ACTIONS } from '../../../engine/ironsprue/model/terms';
import { openRules } from '../../../store/rulebook';
import { useInput } from '../../../ui/kit/input';
import { Modal } from '../../../ui/kit/Modal';
import { ACTION_KEYS } from './dock/Actions';

type Group = [title: string, rows: [keys: string, does: string][]];

const LOOKING: Group = [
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

const PLAYING: Group[] = [
  [
    'The hex cursor',
    [
      ['← ↑ → ↓', 'Move it'],
      ['Enter', 'Pick its hex; again to confirm'],
      ['Shift+Enter', 'Pick it, keeping the last as a waypoint'],
      ['T', 'To the next enemy'],
      ['H', 'To your next mech'],
      ['D', 'To the next zone'],
      ['Q', 'To the nearest hex in reach, or the next yellow one'],
      ['J', 'A list of mechs and zones'],
    ],
  ],
  [
    'Deciding',
    [
      ['Enter', 'Confirm'],
      ['Esc', 'Take back the last choice'],
      ['E', 'End the activation'],
      ['W', 'Make only the planned move'],
      ['X', 'Pass a reaction or a parry'],
      ['U', 'Undo'],
      ['Space', 'Skip the dice'],
      ['K', 'Pause two bots'],
    ],
  ],
  ['Actions', ACTIONS.map((action) => [ACTION_KEYS[action].toUpperCase(), ACTION_NAMES[action]])],
];

const REPLAYING: Group = [
  'The replay',
  [
    ['Space', 'Play or pause'],
    ['< >', 'A die back or on'],
    ['← →', 'An action'],
    ['↑ ↓', 'An activation'],
    ['Home End', 'The start, the end'],
  ],
];

const TOUCH: Group = [
  'By touch',
  [
    ['Tap', 'Preview a move, a shot or an action'],
    ['Tap again', 'Confirm it'],
    ['Hold', 'Explain a button, or inspect a mech'],
    ['Drag, pinch', 'Pan and zoom'],
  ],
];

export function ControlsSheet({ replay, onClose }: { replay: boolean; onClose: () => void }): ReactNode {
  const keys = [...(replay ? [REPLAYING] : PLAYING), LOOKING];
  const groups = useInput() === 'touch' ? [TOUCH, ...keys] : [...keys, TOUCH];
  return (
    <Modal title="Controls" onClose={onClose}>
      <div className="controls-sheet" data-testid="controls-sheet">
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
      <button type="button" className="button" onClick={() => openRules()}>
        Open the rules
      </button>
    </Modal>
  );
}
