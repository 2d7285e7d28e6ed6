import { type ReactNode, useEffect } from 'react';
import { rosterFaults } from '../../../engine/ironsprue/build/legality';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { legalRosters } from '../../../engine/ironsprue/pack/readyMade';
import { Menu, type MenuItem } from '../../../ui/kit/Menu';
import { resolveRoster, usesOf } from '../bench/itemOrigins';
import { type Fieldable, fieldable, loadRosters, useRosters } from '../bench/rosters';
import { describeUse } from '../files/rosterUnder';
import { readyKey } from './matchForm';

interface RosterChoiceProps {
  pack: Pack;
  label: string;
  kits: Fieldable;
  value: Pick<Fieldable, 'name'>;
  /** The kits have no key. */
  onChoose: (roster: Fieldable, key: string | null) => void;
}

/** The kits, every stored roster and the ready-made ones. A draft is listed with its first fault, and cannot be chosen. */
export function RosterChoice({ pack, label, kits, value, onChoose }: RosterChoiceProps): ReactNode {
  const stored = useRosters((store) => store.rosters);
  useEffect(() => void loadRosters(), []);
  const offer = (roster: Fieldable, key: string | null, custom: string[] = []): MenuItem => ({
    label: roster.name,
    note: roster.mechs.map(({ name }) => name).join(', ') + (custom.length > 0 ? `. Custom: ${custom.join('; ')}` : ''),
    run: () => onChoose(roster, key),
  });
  const items = stored.map(({ storageKey, roster }): MenuItem => {
    const legal = fieldable(pack, roster);
    const custom = usesOf(pack, roster).map((use) => describeUse(pack, use));
    if (legal) return offer(legal, storageKey.key, custom);
    const [fault] = rosterFaults(pack, resolveRoster(pack, roster).mechs);
    return { label: roster.name, note: `A draft. ${fault?.message ?? ''}` };
  });
  const ready = legalRosters(pack).map(({ id, name, plan, mechs }) => ({
    ...offer({ name, mechs }, readyKey(id)),
    note: plan,
  }));
  const all = [offer(kits, null), ...items, ...(ready.length > 0 ? [null, ...ready] : [])];
  return <Menu label={value.name} name={`${label}: ${value.name}`} items={all} />;
}
