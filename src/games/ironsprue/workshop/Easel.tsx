import type { ReactNode } from 'react';
import { colOf, type Hex, rowOf } from '../../../engine/core/hex';
import { type Board, heightAt, terrainAt } from '../../../engine/ironsprue/board/map';
import type { Numbers } from '../../../engine/ironsprue/pack/numbers';
import { TERRAIN_NAMES } from '../words/labels';
import { useInput } from '../../../ui/kit/input';
import { useKeys } from '../../../ui/kit/useKeys';
import { Legend } from '../table/board/Legend';

/** The buttons in the corner of a board in the workshop. */
export function BoardTools({ numbers, onWhole }: { numbers: Numbers; onWhole: () => void }): ReactNode {
  useKeys({ z: onWhole });
  return (
    <>
      <button type="button" className="button" onClick={onWhole}>
        Whole board <kbd>Z</kbd>
      </button>
      <Legend numbers={numbers} />
    </>
  );
}

/** Names the hex that is pointed at as the checks do, or else gives a hint. */
export function Readout({ board, hex, children }: { board: Board; hex: Hex | null; children: ReactNode }): ReactNode {
  const keyed = useInput((input) => input === 'keys');
  return (
    <p className="easel-readout" aria-live={keyed ? 'polite' : 'off'}>
      {hex === null
        ? children
        : `Column ${colOf(hex)}, row ${rowOf(hex)} · ${TERRAIN_NAMES[terrainAt(board, hex)]} · level ${heightAt(board, hex)}`}
    </p>
  );
}
