import type { ReactNode } from 'react';
import { NumberChoice } from '../NumberChoice';

type Size = readonly [columns: number, rows: number];

interface MapSizeProps {
  size: Size;
  least: number;
  most: Size;
  /** The rows come in so many at a time. */
  rowStep?: number;
  onResize: (columns: number, rows: number) => void;
}

export function MapSize({ size: [columns, rows], least, most, rowStep, onResize }: MapSizeProps): ReactNode {
  return (
    <>
      <h3>Size</h3>
      <div className="row">
        <NumberChoice
          label="Columns"
          value={columns}
          least={least}
          most={most[0]}
          onChoose={(wide) => onResize(wide, rows)}
        />
        across, by
        <NumberChoice
          label="Rows"
          value={rows}
          least={least}
          most={most[1]}
          step={rowStep}
          onChoose={(high) => onResize(columns, high)}
        />
        down
      </div>
    </>
  );
}
