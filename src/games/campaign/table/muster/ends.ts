import type { End } from '../../../../engine/ironsprue/board/ends';
import type { Choice } from '../../../../ui/kit/Choices';

export const END_CHOICES: Choice<End>[] = [
  { value: 'bottom', label: 'From the bottom' },
  { value: 'top', label: 'From the top' },
];
