import type { ActionType } from '../../../engine/overcharge/model/commands';
import { type ControlGroup, LOOKING, replayControls } from '../../../ui/table/Controls';

/** Two share a key only if no character is offered both at once. Weapons and systems are numbered. */
export const ACTION_KEYS: Partial<Record<ActionType, string>> = {
  fly: 'v',
  overcharge: 'o',
  brace: 'b',
  helpUp: 'b',
  disengage: 'g',
  rodeo: 'g',
  cool: 'c',
  reload: 'l',
  interact: 'a',
  pickUp: 'p',
  stand: 's',
  mount: 'm',
  dismount: 'm',
};

export const PLAY_KEYS: ControlGroup[] = [
  [
    'The cursor',
    [
      ['← ↑ → ↓', 'Move it from hex to hex'],
      ['Enter', 'Pick its hex; again to confirm'],
      ['Shift+Enter', 'Add a stop to the route'],
      ['T', 'To an enemy'],
      ['H', 'To one of your own'],
      ['D', 'To a terminal, a door or an exit'],
      ['Q', 'To a hex that can be picked'],
      ['J', 'A list of all these'],
    ],
  ],
  [
    'Deciding',
    [
      ['1 to 9', 'Pick who acts next'],
      ['Enter', 'Confirm the plan'],
      ['Esc', 'One choice back'],
      ['W', 'Move, and leave the action'],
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
      ['1 to 9', 'A weapon or a system'],
      ['F', 'The best Fight in reach'],
      ['R', 'Turn a Line or a Cone'],
      ['V', 'Fly, or walk'],
      ['[ ]', 'Fly lower or higher'],
      ['O', 'Overcharge'],
      ['B', 'Brace, or Help Up'],
      ['G', 'Disengage, or Rodeo'],
      ['C', 'Cool'],
      ['L', 'Reload'],
      ['A', 'Interact'],
      ['P', 'Pick up a thrown weapon'],
      ['S', 'Stand'],
      ['M', 'Mount or Dismount'],
    ],
  ],
  LOOKING,
];

export const REPLAY_KEYS = [replayControls('A turn'), LOOKING];
