import type { ReactNode } from 'react';
import { loadoutCost, orderPoints } from '../../../../engine/tandem/crew/legality';
import type { Spec } from '../../../../engine/tandem/model/terms';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { weaponIn } from '../../../../engine/tandem/unit/systems';
import { signed } from '../../../../saves/words';
import { Boxes } from '../../../../ui/bench/Boxes';
import { Line, Reminders } from '../../../../ui/bench/SheetParts';
import { orderShape, orderText, systemText } from '../../words/items';
import { SEAT_NAMES, SPEED_NAMES } from '../../words/labels';
import { itemName } from '../../words/names';
import type { CrewOnBench } from '../benchStore';

/** Numbered as in the diagram. The fist comes last, and has no number. */
export function SystemList({ pack, spec }: { pack: Pack; spec: Spec }): ReactNode {
  const fists = pack.weapons.filter(({ supply }) => supply === 'fist').map(({ id }) => id);
  return (
    <section>
      <h3>Weapons and modules</h3>
      <ul className="plain-list">
        {[...spec.systems, ...fists].map((id, index) => {
          const seat = weaponIn(pack, id)?.seat;
          return (
            <Line key={index} mark={index < spec.systems.length && index + 1} name={itemName(pack, id)}>
              {seat && `${SEAT_NAMES[seat]} · `}
              {systemText(pack, id)}
            </Line>
          );
        })}
      </ul>
    </section>
  );
}

export function OrderList({ pack, level, crew }: CrewOnBench): ReactNode {
  return (
    <section>
      <h3>
        Orders: {loadoutCost(pack, crew.orders)} of {orderPoints(pack, level)} points
      </h3>
      <ul className="plain-list">
        {pack.orders.map((order) => {
          const count = crew.orders.filter((id) => id === order.id).length;
          return (
            count > 0 && (
              <Line key={order.id} mark={<Boxes count={count} room={15} label="Uses" />} name={order.name}>
                {SPEED_NAMES[order.speed]} · Range {order.range} · {orderShape(order)}. {orderText(pack, order)}
              </Line>
            )
          );
        })}
      </ul>
    </section>
  );
}

export function Reference({ pack }: { pack: Pack }): ReactNode {
  const { attack, movement, heat } = pack.numbers;
  const notes = {
    'A turn (T6, T7)': `One Action, at the speed declared or faster. A Pilot who also moves needs a faster one, or pays ${movement.freeMoveHeat} Heat. A square of difficult ground costs ${movement.difficultCost}.`,
    'An attack (T13)': `A d20 at or under the stat does the dice and the number; any other, the number alone. A ranged weapon stops at ${attack.longestRange} times its Range.`,
    'On the roll (T2)': `Each square past Range ${signed(attack.pastRange)}, cover ${signed(attack.cover)}, Aim ${signed(attack.aim)}, prone ${signed(attack.prone)}, Scanned ${signed(attack.scanned)}.`,
    'Heat (T10)': `It does not return by itself. At 0, the mech takes ${heat.emptyDamage} damage as each round begins.`,
  };
  return <Reminders notes={notes} />;
}
