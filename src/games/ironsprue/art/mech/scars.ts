import { draw, poly } from '../../../../ui/ink/shapes';

/** A shell hole with cracks running from it. */
export const BLAST = draw(
  poly('ink', '0,-6 4,-13 4,-5 9,-5 6,-1 13,4 5,4 4,11 0,6 -7,11 -5,3 -12,0 -6,-2 -8,-9'),
  poly('fire', '0,-4 4,-2.5 3.5,2.5 -1,4 -4,0'),
);

/** Torn metal and loose cables, pointing up from where a part was. */
export const STUMP = draw(
  poly('fire', '-5,0 -7,-13 -2,-9 1,-17 3,-9 8,-12 5,0'),
  poly('dark', '-8,5 -9,-7 -4,-3 -1,-9 3,-3 8,-7 8,5'),
);
