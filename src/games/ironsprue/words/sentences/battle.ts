import { exitCount } from '../../../../engine/ironsprue/battle/goals';
import { mechOf } from '../../../../engine/ironsprue/model/lookup';
import { say } from '../../../../saves/log';
import { listed } from '../../../../saves/words';
import { goalText } from '../goals';
import { mechName, sideName } from '../names';
import { harmsOf } from '../staged';
import type { Sentences } from './sentence';

/** What happens only in a battle. */
export const BATTLE_SENTENCES = {
  battleBegan({ setup }, { state }) {
    const goal = goalText({ ...state, battle: { setup, used: [], shields: [], meltdowns: [] } });
    return say('L3', setup.title ? `${setup.title}: ${goal}` : goal, 'notable');
  },
  wearCarried(event, { pack, state }) {
    const harms = harmsOf({ pack, state }, { ...mechOf(state, event.mech), ...event });
    return harms.length > 0 ? say('L1', `${mechName(state, event.mech)} begins so: ${harms.join(', ')}.`) : null;
  },
  battleActionTaken({ action }) {
    if (action === 'corePower') return say('L5', 'It draws on core power, for one more Quick action.', 'notable');
    if (action === 'redundantRepair') return say('L6', 'Its Redundant Repair cuts in, for no action.');
    return action === 'reinforce' ? say('L4', 'It calls for Reinforcements.') : null;
  },
  shieldPlaced: () => say('L6', 'It sets down a Deployable Shield.'),
  reinforcementCame: ({ side, spec }, { state }) =>
    say('L4', `${spec.name} comes to reinforce ${sideName(state, side)}.`, 'notable'),
  bombarded: ({ targets }, { state }) =>
    say('L7', `It calls a Bombardment down on ${listed(targets.map((id) => mechName(state, id)))}.`, 'notable'),
  mechExited({ mech }, { state }) {
    const { out = 0, needed = 0 } = exitCount(state) ?? {};
    return say('L3', `${mechName(state, mech)} leaves by the exit: ${out + 1} of ${needed}.`, 'notable');
  },
} satisfies Partial<Sentences>;
