import type { Hex } from '../../../../engine/core/hex';
import { centreOf } from '../../board/layout';
import { angleBetween } from '../../../../ui/feel/scatter';

/** The angle on the screen from one hex to another, in radians clockwise from due east. */
export const bearing = (from: Hex, to: Hex): number => angleBetween(centreOf(from), centreOf(to));
