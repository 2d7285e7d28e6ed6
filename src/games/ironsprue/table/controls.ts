import { ACTION_NAMES, BATTLE_ACTION_NAMES } from '../../../engine/ironsprue/model/names';
import { ACTIONS, BATTLE_ACTIONS, type BattleAction } from '../../../engine/ironsprue/model/terms';
import { ACTION_KEYS } from './dock/Actions';
import { type ControlGroup, LOOKING, replayControls } from '../../../ui/table/Controls';

const [LOOKING_TITLE, LOOKING_KEYS] = LOOKING;
const LOOKING_AHEAD: ControlGroup = [LOOKING_TITLE, [['1', 'Shade the danger'], ...LOOKING_KEYS]];

export const BATTLE_KEYS: Record<BattleAction, string> = {
  corePower: '3',
  redundantRepair: '4',
  shield: '5',
  reinforce: '6',
  bombard: '7',
};

export const PLAY_KEYS: ControlGroup[] = [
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
      ['2', 'Ask for a hint'],
      ['Space', 'Skip the dice'],
      ['K', 'Pause two bots'],
    ],
  ],
  ['In a melee', [['← ↑ → ↓', 'Choose a part, a Grapple or a share of the dice']]],
  ['Actions', ACTIONS.map((action) => [ACTION_KEYS[action].toUpperCase(), ACTION_NAMES[action]])],
  LOOKING_AHEAD,
];

export const BATTLE_PLAY_KEYS = PLAY_KEYS.toSpliced(-1, 0, [
  'In a battle',
  [
    ...BATTLE_ACTIONS.map((action): [string, string] => [BATTLE_KEYS[action], BATTLE_ACTION_NAMES[action]]),
    ['D', 'To the exit, or the next shield'],
  ],
]);

export const REPLAY_KEYS = [replayControls('An activation'), LOOKING_AHEAD];
