import type { DraftBuild } from '../../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import type { PackChange } from '../../../../saves/packs/changes';

const CARRIED_LISTS = ['pilots', 'chassis', 'heads', 'arms', 'legs', 'backs', 'equipment', 'loads'] as const;

/** A part, load or pilot: what changes a game only if some mech brings it. */
export interface Carried {
  list: (typeof CARRIED_LISTS)[number];
  id: string;
}

/** The part, load or pilot that a change adds or alters. */
export function carriedIn({ item }: Pick<PackChange, 'item'>): Carried | undefined {
  const list = CARRIED_LISTS.find((each) => each === item?.list);
  return item && list && { list, id: item.id };
}

export function carries(pack: Pack, build: DraftBuild, { list, id }: Carried): boolean {
  const ids: Record<Carried['list'], (string | null | undefined)[]> = {
    pilots: [build.pilot],
    chassis: [build.chassis],
    heads: [build.head],
    arms: [build.rightArm, build.leftArm],
    legs: [build.legs],
    backs: [build.back],
    equipment: [build.rightHand, build.leftHand, pack.backs.find((back) => back.id === build.back)?.weapon],
    loads: Object.values(build.loads),
  };
  return ids[list].includes(id);
}

export const kitsWith = (pack: Pack, carried: Carried): string[] =>
  pack.kits.filter((kit) => carries(pack, kit, carried)).map(({ name }) => name);
