import type { Pack } from '../../../../engine/overcharge/pack/pack';
import type { Build } from '../../../../engine/overcharge/pack/squad';
import type { PackChange } from '../../../../saves/packs/changes';
import { listed } from '../../../../saves/words';

type Item = NonNullable<PackChange['item']>;
type Carrier = Build | Pack['enemies'][number];

const CATALOGUE = ['frames', 'weapons', 'systems', 'directives'];

/** A frame may have the same ID as a piece of gear. */
export function carries(carrier: Carrier, { list, id }: Item): boolean {
  if (list === 'frames') return 'frame' in carrier && carrier.frame === id;
  return [
    ...('directive' in carrier ? [carrier.directive] : []),
    ...('weapons' in carrier ? [...carrier.weapons, ...carrier.systems] : []),
    ...('pilotWeapons' in carrier ? carrier.pilotWeapons : []),
  ].includes(id);
}

export const isImprovised = ({ weapons }: Pack, { list, id }: Item): boolean =>
  list === 'weapons' && weapons.some((weapon) => weapon.id === id && weapon.supply === 'improvised');

/** Which ready-made squads and enemies have an item of the catalogue. */
export function carriersText(pack: Pack, item: Item): string | undefined {
  if (!CATALOGUE.includes(item.list)) return undefined;
  if (isImprovised(pack, item)) return 'Every mech has it.';
  const names = [
    ...pack.squads.filter(({ builds }) => builds.some((build) => carries(build, item))),
    ...pack.enemies.filter((enemy) => carries(enemy, item)),
  ].map(({ name }) => name);
  return names.length > 0 ? `Used by ${listed(names)}.` : 'No squad or enemy has it. Fit it under Squads to try it.';
}
