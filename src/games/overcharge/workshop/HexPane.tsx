import { type ComponentProps, type ReactNode } from 'react';
import { BoardPane, WholeBoardButton } from '../../../ui/workshop/maps/BoardPane';
import { Battlefield } from '../board/Battlefield';
import { Things } from '../board/Things';
import { TERRAIN_NAMES, THING_NAMES } from '../words/labels';
import { hexName } from '../words/names';

interface HexPaneProps extends ComponentProps<typeof Battlefield> {
  hint: string;
  /** What else is on the hex that is pointed at. */
  there?: readonly string[];
  onWhole: () => void;
}

/** A map in the workshop, with its things. It says all that is on the hex pointed at, or else gives a hint. */
export function HexPane({ hint, there = [], onWhole, children, ...props }: HexPaneProps): ReactNode {
  const { board } = props;
  const hex = props.cursor ?? -1;
  const terrain = board.terrain[hex];
  const things = board.things.flatMap(({ hex: at, kind, ap, onFoot }) =>
    at === hex ? `${THING_NAMES[kind]}, ${ap} AP${onFoot ? ' on foot' : ''}` : [],
  );
  const facts = terrain && [
    hexName(hex),
    board.hazards[hex]?.name ?? TERRAIN_NAMES[terrain],
    `level ${board.height[hex] ?? 0}`,
  ];
  return (
    <BoardPane readout={facts ? [...facts, ...things, ...there].join(' · ') : hint}>
      <Battlefield {...props} tools={<WholeBoardButton onWhole={onWhole} />}>
        <Things board={board} />
        {children}
      </Battlefield>
    </BoardPane>
  );
}
