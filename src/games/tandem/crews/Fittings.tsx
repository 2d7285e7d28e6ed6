import { type ReactNode, useState } from 'react';
import type { Refusal } from '../../../engine/core/refusal';
import type { Side } from '../../../engine/core/sides';
import { additionsIn, customModulesAt } from '../../../engine/tandem/crew/legality';
import type { Chassis } from '../../../engine/tandem/pack/catalogue';
import type { CrewPlan } from '../../../engine/tandem/pack/crewPlan';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { Button } from '../../../ui/kit/Button';
import { itemName } from '../words/names';
import styles from './fittings.module.css';
import { SystemLine } from './SystemLine';
import { SystemPicker } from './SystemPicker';

/** What may be fitted, and what there is to say about it. */
export interface Supply {
  /** Why one more of this weapon or module cannot be added. */
  refusal: (id: string) => Refusal | null;
  /** Stands beside the button that adds one. */
  note: string;
  /** The tag of a system on offer, and that of the addition in a slot. */
  offerTag?: (id: string) => string | undefined;
  slotTag?: (slot: number) => string | undefined;
  /** The custom module has been chosen for good. */
  customFixed?: boolean;
}

interface FittingsProps {
  pack: Pack;
  level: number;
  side: Side;
  chassis: Chassis;
  plan: CrewPlan;
  supply: Supply;
  onChange: (plan: CrewPlan) => void;
}

/** A mech's own two weapons, its additions and its custom module. */
export function Fittings({ pack, level, side, chassis, plan, supply, onChange }: FittingsProps): ReactNode {
  const [picking, setPicking] = useState<'addition' | 'custom' | null>(null);
  const { additions, custom } = plan;
  const customs = customModulesAt(pack, level);
  const common = { pack, side };
  const picker = { ...common, onClose: () => setPicking(null) };
  const remove = (id: string, rest: Partial<CrewPlan>): ReactNode => (
    <Button small aria-label={`Remove ${itemName(pack, id)}`} onClick={() => onChange({ ...plan, ...rest })}>
      Remove
    </Button>
  );
  const mayAdd = additionsIn(pack).some(({ id }) => !supply.refusal(id));
  return (
    <>
      <ul className={`${styles.fittings} plain-list`} aria-label="Weapons and modules">
        {[chassis.primary, chassis.auxiliary].map((id, index) => (
          <li key={index}>
            <SystemLine {...common} id={id} />
          </li>
        ))}
        {additions.map((id, slot) => (
          <li key={`slot ${slot}`}>
            <SystemLine {...common} id={id} tag={supply.slotTag?.(slot)} />
            {remove(id, { additions: additions.toSpliced(slot, 1) })}
          </li>
        ))}
        {custom !== null && (
          <li>
            <SystemLine {...common} id={custom} tag="Custom" />
            {!supply.customFixed && remove(custom, { custom: null })}
          </li>
        )}
      </ul>
      <div className={styles.adding}>
        {mayAdd && (
          <Button className={styles.add} onClick={() => setPicking('addition')}>
            Add a weapon or module
          </Button>
        )}
        {custom === null && customs.length > 0 && (
          <Button className={styles.add} onClick={() => setPicking('custom')}>
            Build a custom module
          </Button>
        )}
        <small className="muted">{supply.note}</small>
      </div>
      {picking === 'addition' && (
        <SystemPicker
          {...picker}
          title={`Add to the ${chassis.name}`}
          systems={additionsIn(pack)}
          refusal={supply.refusal}
          tag={supply.offerTag}
          onChoose={(id) => onChange({ ...plan, additions: [...additions, id] })}
        />
      )}
      {picking === 'custom' && (
        <SystemPicker
          {...picker}
          title={`${plan.operator.name}'s custom module`}
          systems={customs}
          onChoose={(id) => onChange({ ...plan, custom: id })}
        />
      )}
    </>
  );
}
