import type { Location } from '../../../../engine/ironsprue/pack/build';
import type { Look } from '../look';
import { posed } from './poses';

/** Where a leader line should touch a part, in the figure's box. */
export function partAnchor(look: Look, part: Location): { x: number; y: number } {
  const [x, y] = posed(look).pieces[part].spot;
  return { x, y };
}
