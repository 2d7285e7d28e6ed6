import type { ReactNode } from 'react';
import type { Refusal } from '../../../engine/core/refusal';
import type { Side } from '../../../engine/core/sides';
import type { Module, Weapon } from '../../../engine/tandem/pack/catalogue';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { GearPicker } from '../../../ui/fitting/GearPicker';
import { SEAT_NAMES } from '../words/labels';
import { SystemLine } from './SystemLine';

interface SystemPickerProps {
  title: string;
  pack: Pack;
  side: Side;
  systems: readonly (Weapon | Module)[];
  refusal?: (id: string) => Refusal | null;
  tag?: (id: string) => string | undefined;
  onChoose: (id: string) => void;
  onClose: () => void;
}

const kindOf = (system: Weapon | Module): string =>
  'seat' in system ? `${SEAT_NAMES[system.seat]}'s weapons` : 'Modules';

/** Weapons and modules to fit, by who uses them. */
export function SystemPicker(props: SystemPickerProps): ReactNode {
  const { pack, side, systems, tag, ...picker } = props;
  const items = systems.map((system) => ({ id: system.id, kind: kindOf(system) }));
  return (
    <GearPicker
      {...picker}
      items={items}
      line={(id) => <SystemLine pack={pack} id={id} side={side} tag={tag?.(id)} />}
    />
  );
}
