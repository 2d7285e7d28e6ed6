import type { ActionType } from '../../../engine/tandem/model/commands';
import { type ControlGroup, LOOKING, replayControls } from '../../../ui/table/Controls';

/** Two share a key only if no character can have both. */
export const ACTION_KEYS: Partial<Record<ActionType, string>> = {
  aim: 'a',
  overwatch: 'o',
  shove: 's',
  scan: 's',
  grapple: 'g',
  breakFree: 'b',
  takeCover: 'c',
  camouflage: 'v',
  pickUpCover: 'p',
  putDownCover: 'p',
};

export const PLAY_KEYS: ControlGroup[] = [
  [
    'The cursor',
    [
      ['← ↑ → ↓', 'Move it from square to square'],
      ['Enter', 'Pick its square; again to confirm'],
      ['Shift+Enter', 'Pick it, and keep the stop before'],
      ['T', 'To an enemy'],
      ['H', 'To one of your mechs'],
      ['D', 'To the beacon, a crate or an exit'],
      ['Q', 'To a square that can be picked'],
      ['J', 'A list of all these'],
    ],
  ],
  [
    'Deciding',
    [
      ['1 2 3', 'Declare Swift, Normal or Slow, and go on to the next character'],
      ['Enter', 'Confirm'],
      ['Esc', 'One choice back'],
      ['M', 'Pay Heat for the move, or stop paying'],
      ['W', 'Only move'],
      ['E', 'End the turn'],
      ['X', 'Pass a Reaction'],
      ['U', 'Undo'],
      ['Space', 'Skip the dice'],
      ['K', 'Pause two bots'],
    ],
  ],
  [
    'Actions',
    [
      ['1 to 9', 'A weapon or an Order'],
      ['F', 'The best attack in reach'],
      ['R', 'Turn the shape of an Order'],
      ['A', 'Aim'],
      ['O', 'Overwatch'],
      ['S', 'Shove, or Scan'],
      ['G', 'Grapple'],
      ['B', 'Break Free'],
      ['C', 'Take Cover'],
      ['V', 'Camouflage'],
      ['P', 'Pick up or put down cover'],
      ['L', 'Stand up, or leave by an exit'],
    ],
  ],
  LOOKING,
];

export const REPLAY_KEYS = [replayControls('A turn'), LOOKING];
