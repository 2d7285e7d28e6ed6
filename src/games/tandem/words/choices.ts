import { capitalise } from '../../../engine/core/text';
import type { Offer } from '../../../engine/tandem/actions/types';
import type { ActionType } from '../../../engine/tandem/model/commands';
import type { Movement } from '../../../engine/tandem/movement/preview';
import { indexOf } from '../../../engine/tandem/pack/lookup';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { percent, signed } from '../../../saves/words';
import { orderText, systemText, templateText } from './items';
import { ACTIONS } from './labels';
import { itemName, orderName } from './names';

type Choice = Pick<Offer, 'type' | 'item'>;

/** An attack goes by its weapon, and an Order by its own name. */
export function choiceName(pack: Pack, { type, item }: Choice): string {
  if (item === null || type === 'overwatch' || type === 'selfDestruct') return ACTIONS[type].label;
  return type === 'callOrder' ? orderName(pack, item) : itemName(pack, item);
}

const MOVEMENTS: Record<Movement['type'], string> = { move: 'move', standUp: 'stand up', land: 'land' };

/** Such as "Move and attack". Empty with nothing to confirm. */
export function confirmLabel(movement: Movement | undefined, then?: ActionType | 'leave' | 'end'): string {
  const plain = then === 'leave' || then === 'end' || then === 'attack' || then === undefined;
  const second = then === 'callOrder' ? 'call the Order' : plain ? then : ACTIONS[then].label;
  return capitalise([movement && MOVEMENTS[movement.type], second].filter(Boolean).join(' and '));
}

/** What an Action does, with the pack's numbers. */
export function choiceHelp(pack: Pack, { type, item }: Choice): string {
  const { attack, scan, camouflage } = pack.numbers;
  switch (type) {
    case 'attack':
    case 'selfDestruct':
    case 'firebomb':
    case 'jump':
      return systemText(pack, item ?? '');
    case 'callOrder': {
      const order = indexOf(pack).orders.get(item ?? '');
      return order ? orderText(pack, order) : '';
    }
    case 'aim':
      return `This character's next attack has ${signed(attack.aim)} on its roll, and low rolls hit.`;
    case 'overwatch':
      return "Until this character's next turn, they may attack an enemy that enters or leaves the weapon's Range, as their Reaction.";
    case 'shove':
      return 'A Prowess check, to push an adjacent enemy back a square or knock it prone.';
    case 'grapple':
      return 'A Prowess check, to hold an adjacent enemy in place until it breaks free or the two are parted.';
    case 'breakFree':
      return 'A Prowess check, to get out of a hold or a net.';
    case 'takeCover':
      return `Until the mech moves, attacks from beyond a wall or cover next to it have ${signed(attack.cover)} on their roll.`;
    case 'scan':
      return `A Precision check, within ${scan.range} squares. It shows an enemy's stat block, ends its hiding, and gives this crew ${signed(attack.scanned)} on attacks against it.`;
    case 'camouflage':
      return `${percent(1 / camouflage.missDie)} of attacks on the mech miss outright, until it attacks or calls an Order.`;
    case 'hide':
      return 'A Prowess check. Only an adjacent enemy or an area can attack a hidden mech.';
    case 'manTurret':
      return 'The Pilot can fire an adjacent turret, until the mech moves.';
    case 'pickUpCover':
      return 'The mech lifts adjacent Movable Cover, and carries it along.';
    case 'putDownCover':
      return 'The mech sets its Movable Cover down, starting from a square next to it.';
    case 'putOutFire':
      return "Puts out the fire in the mech's square and those next to it.";
    case 'removeHarpoon':
      return 'Pulls the harpoon out, so that the system it disabled works again.';
    case 'pushTheMachine':
      return templateText(pack, 'pushTheMachine');
    case 'callSpare':
      return templateText(pack, 'spareMech');
  }
}
