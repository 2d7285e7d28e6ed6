import type { ShotThreat, Threat } from '../../../engine/ironsprue/threats/threats';
import { listed } from '../../../saves/words';

const SHOT_NEEDS: Record<ShotThreat['needs'], string> = {
  nothing: 'from where it stands',
  move: 'after a move',
  boost: 'after a Boost',
  lock: 'after a Lock On',
};

const MELEE_NEEDS = { nothing: 'from where it stands', move: 'after a move', charge: 'in a Charge' };

/** As in "Autocannon after a move; Sword in a Charge". Weapons that need the same are named together, and a Bash only if it is all that threatens. */
export function threatText({ shots, melee }: Threat): string {
  const fight = melee?.bash && shots.length > 0 ? null : melee;
  const ways = [
    ...shots.map(({ weapon, needs }) => ({ weapon, how: SHOT_NEEDS[needs] })),
    ...(fight?.weapons.map((weapon) => ({ weapon, how: MELEE_NEEDS[fight.needs] })) ?? []),
  ];
  const weaponsFor = (how: string): string[] => [
    ...new Set(ways.filter((way) => way.how === how).map(({ weapon }) => weapon)),
  ];
  return [...new Set(ways.map(({ how }) => how))].map((how) => `${listed(weaponsFor(how))} ${how}`).join('; ');
}
