import type { ComponentProps, ReactNode } from 'react';
import { colOf, rowOf } from '../../../engine/core/hex';
import { heightAt, terrainAt } from '../../../engine/ironsprue/board/map';
import type { Numbers } from '../../../engine/ironsprue/pack/numbers';
import { BoardPane as Pane, WholeBoardButton } from '../../../ui/workshop/maps/BoardPane';
import { Battlefield } from '../board/Battlefield';
import { Legend } from '../table/board/Legend';
import { TERRAIN_NAMES } from '../words/labels';

interface BoardPaneProps extends ComponentProps<typeof Battlefield> {
  numbers: Numbers;
  hint: string;
  className?: string;
  onWhole: () => void;
}

/** A board in the workshop. It names the hex that is pointed at as the checks do, or else gives a hint. */
export function BoardPane({ numbers, hint, className, onWhole, tools, ...props }: BoardPaneProps): ReactNode {
  const { board, cursor: hex = null } = props;
  const buttons = (
    <>
      {tools}
      <WholeBoardButton onWhole={onWhole} />
      <Legend numbers={numbers} />
    </>
  );
  const readout =
    hex === null
      ? hint
      : `Column ${colOf(hex)}, row ${rowOf(hex)} · ${TERRAIN_NAMES[terrainAt(board, hex)]} · level ${heightAt(board, hex)}`;
  return (
    <Pane readout={readout} className={className}>
      <Battlefield {...props} tools={buttons} />
    </Pane>
  );
}
