import type { ReactNode } from 'react';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import { counted } from '../../../../saves/words';
import { Box } from '../../../../ui/bench/Boxes';
import { Line, Reminders } from '../../../../ui/bench/SheetParts';
import styles from './sheet.module.css';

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

/** Boxes to mark in pencil. */
export function Conditions({ pack: { numbers } }: { pack: Pack }): ReactNode {
  const { costs, actions, ground, downed } = numbers;
  const conditions = {
    'Engaged (O18)': 'No ranged weapon over size 1. Breaking away lets each enemy mech Fight it as a Reaction.',
    'Prone (O19)': `A step costs ${ground.proneCost} times the Speed. Standing costs ${costs.stand} AP.`,
    'Stunned (O20)': 'It loses its next turn, cannot dodge, and loses every contest.',
    'Shut Down (O21)': 'Stunned, with no Heat and no tech effects. The pilot may only Boot Up or Dismount.',
    'Braced (O24)': `All damage to it is ${actions.brace} less until its next turn.`,
    'Pilot Downed (O22)': `They die if damaged again, or after ${counted(downed.rounds, 'more round')}, unless an ally gets them up.`,
  };
  return (
    <section>
      <h3>Conditions</h3>
      <ul className="plain-list">
        {Object.entries(conditions).map(([name, text]) => (
          <Line
            key={name}
            mark={
              <span className={styles.mark}>
                <Box />
              </span>
            }
            name={name}
          >
            {text}
          </Line>
        ))}
      </ul>
    </section>
  );
}
