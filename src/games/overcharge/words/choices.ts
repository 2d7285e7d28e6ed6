import type { Offer } from '../../../engine/overcharge/actions/types';
import type { Action, ActionType } from '../../../engine/overcharge/model/commands';
import { battleOf } from '../../../engine/overcharge/model/state';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { boardIn, type Scene } from '../../../engine/overcharge/scene';
import { activeUnit } from '../../../engine/overcharge/turn/current';
import { boostOf, speedOf } from '../../../engine/overcharge/unit/stats';
import { itemText } from './items';
import { ACTIONS } from './labels';
import { itemName } from './names';

type Choice = Pick<Offer, 'type' | 'item'>;

export const choiceName = (pack: Pack, { type, item }: Choice): string =>
  item === null ? ACTIONS[type].label : itemName(pack, item);

/** What an action would do for the character whose turn it is. */
export function choiceHelp(scene: Scene, { type, item }: Choice): string {
  if (item !== null) return itemText(scene.pack, item).replace(/\.?$/, '.');
  const { actions, downed, rodeo } = scene.pack.numbers;
  const unit = activeUnit(scene);
  const helps: Partial<Record<ActionType, string>> = {
    walk: `Each Move gives ${speedOf(scene, unit)} Speed, which may be spent in pieces between other actions.`,
    fly: 'A straight line over anything. Each hex up or down costs 1 Speed, and a flier that goes no hex in its turn falls.',
    stand: 'It is no longer Prone, so steps cost what they did.',
    interact: 'Use a door, a terminal, works or cargo, from its hex or the next.',
    pickUp: 'Take back a thrown weapon, from its hex or the next.',
    helpUp: `Get an adjacent Downed ally up, with ${downed.hp} HP.`,
    brace: `All damage to it is ${actions.brace + boostOf(scene, unit, 'brace')} less until its next turn begins.`,
    disengage: 'For the rest of the turn it is not Engaged, and nobody may Fight it for breaking away.',
    overcharge: `Gain ${actions.overchargeAp} AP for ${actions.overchargeHeat} Heat, once a turn.`,
    shutDown: 'It loses all Heat and every tech effect. The turn ends, and it is Stunned until it Boots Up.',
    bootUp: 'The mech is no longer Shut Down.',
    reload: 'Stabilize, to reload every Loading weapon.',
    endEffect: 'Stabilize, to end one tech effect on the mech.',
    cool: `Stabilize, to remove ${actions.cooling + boostOf(scene, unit, 'cooling')} Heat.`,
    mount: 'Get into an adjacent empty mech, whoever owns it.',
    dismount: 'Get out onto an adjacent hex. Anyone may take the empty mech.',
    rodeo: `Ride an adjacent enemy mech, to take its cockpit or gut it for ${rodeo.heat} Heat. A rider who fails is Downed or killed.`,
    leave: 'From an exit hex, leave the battle for good.',
  };
  return helps[type] ?? '';
}

/** An aimed action, as a button that confirms it says it. Only the rules' own terms have a capital. */
export function actionLabel(scene: Scene, action: Action): string {
  if (action.type === 'fight' && action.thrown) return 'throw';
  if (action.type === 'fly' && action.altitude === 0) return 'land';
  if (action.type === 'tech') return itemName(scene.pack, action.system);
  const thing = action.type === 'interact' && boardIn(scene).things[action.thing];
  if (!thing) return ACTIONS[action.type].label;
  const door = battleOf(scene.state).ground.open.includes(action.thing) ? 'shut the door' : 'open the door';
  return { door, terminal: 'take the terminal', works: 'wreck the works', cargo: 'take the cargo' }[thing.kind];
}
