import { colOf, type Hex, rowOf } from '../../core/hex';
import { columnName } from '../../core/squareName';

/** Such as "F7". A1 is at the top left. */
export const hexName = (hex: Hex): string => `${columnName(colOf(hex))}${rowOf(hex) + 1}`;
