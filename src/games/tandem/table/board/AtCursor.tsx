import type { ReactNode } from 'react';
import type { Square } from '../../../../engine/core/square';
import { squareName } from '../../../../engine/core/squareName';
import type { TableView } from '../tableView';

export function AtCursor({ square }: { view: TableView; square: Square }): ReactNode {
  return squareName(square);
}
