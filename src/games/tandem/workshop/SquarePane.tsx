import type { ComponentProps, ReactNode } from 'react';
import { squareName } from '../../../engine/core/squareName';
import { BoardPane, WholeBoardButton } from '../../../ui/workshop/maps/BoardPane';
import { Battlefield } from '../board/Battlefield';
import { TERRAIN_NAMES } from '../words/labels';

interface SquarePaneProps extends ComponentProps<typeof Battlefield> {
  hint: string;
  /** What else is on the square that is pointed at. */
  there?: readonly string[];
  onWhole: () => void;
}

/** A board in the workshop. It names the square that is pointed at as the checks do, or else gives a hint. */
export function SquarePane({ hint, there = [], onWhole, ...props }: SquarePaneProps): ReactNode {
  const { board, cursor: square = null } = props;
  const terrain = square === null ? null : board.terrain[square];
  return (
    <BoardPane
      readout={square !== null && terrain ? [squareName(square), TERRAIN_NAMES[terrain], ...there].join(' · ') : hint}
    >
      <Battlefield {...props} tools={<WholeBoardButton onWhole={onWhole} />} />
    </BoardPane>
  );
}
