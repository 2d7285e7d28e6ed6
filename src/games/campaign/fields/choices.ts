import type { Reserve } from '../../../engine/campaign/pack/catalogue';
import type { Pack } from '../../../engine/campaign/pack/pack';
import { type Grade, GRADES } from '../../../engine/campaign/pack/terms';
import { capitalise } from '../../../engine/core/text';
import { PART_NAMES } from '../../../engine/ironsprue/model/names';
import { LOCATIONS } from '../../../engine/ironsprue/pack/build';
import type { Choice } from '../../../ui/kit/Choices';

const CAUSES: Record<Grade, string> = {
  slight: 'Fists, or small arms.',
  serious: 'Heavy weapons, a long fall, bad air.',
  catastrophic: 'A mech’s weapon, or a grenade close by.',
};

export const gradeChoices = ({ numbers }: Pack): Choice<Grade>[] =>
  GRADES.map((grade) => ({ value: grade, label: `${capitalise(grade)} (${numbers.harm[grade]})`, tip: CAUSES[grade] }));

export const PART_CHOICES = LOCATIONS.map((part) => ({ value: part, label: PART_NAMES[part] }));

export const TIER_CHOICES: Choice<1 | 2 | 3>[] = [
  { value: 1, label: 'Tier 1, light' },
  { value: 2, label: 'Tier 2, medium' },
  { value: 3, label: 'Tier 3, heavy' },
];

export const WHEN_CHOICES: Choice<boolean>[] = [
  { value: false, label: 'For this mission' },
  { value: true, label: 'For the next mission' },
];

export const RESERVE_KINDS: Record<Reserve['kind'], string> = {
  resource: 'Resources',
  mech: 'Mech reserves',
  tactical: 'Tactical reserves',
};
