import type { ReactNode } from 'react';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import { Reminders } from '../../../../ui/bench/SheetParts';

export function Reference({ pack }: { pack: Pack }): ReactNode {
  const { turn, costs, actions, trauma, meltdown } = pack.numbers;
  const notes = {
    'A turn (O5, O23–O31)': `${turn.ap} AP, less any owed for Reactions. Move ${costs.move}, Brace ${costs.brace} (${actions.brace} less damage), Disengage ${costs.disengage}, reload ${costs.reload}, Shut Down ${costs.shutDown}, Boot Up ${costs.bootUp}, Mount or Dismount ${costs.mount}, Rodeo ${costs.rodeo}. Once a turn, Overcharge for ${actions.overchargeAp} more AP and ${actions.overchargeHeat} Heat.`,
    'An attack (O12, O14)':
      'Pay the weapon’s size in AP and roll its damage. A roll no higher than the target’s Processing is dodged. Otherwise take off Hull if it is kinetic, and then any Brace.',
    'Trauma (O15)': `${trauma.damage} damage in one hit destroys one numbered part at random, or the mech if none is left.`,
    'Heat (O17, O28)': `Remove ${actions.cooling} for ${costs.cool} AP. Ending a turn over the Cap is a meltdown, for ${meltdown.damage} + Size within Size + ${meltdown.radius}.`,
  };
  return <Reminders notes={notes} />;
}
