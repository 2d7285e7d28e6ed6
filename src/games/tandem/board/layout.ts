import { memoByIdentity } from '../../../engine/core/memo';
import type { Board } from '../../../engine/tandem/board/map';
import { squareGeometry } from '../../../ui/board/squareGeometry';

export const geometryOf = memoByIdentity(({ columns, rows }: Board) => squareGeometry(columns, rows));
