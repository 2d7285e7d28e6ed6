import type { ReactNode } from 'react';
import type { Square } from '../../../engine/core/square';
import type { Unit } from '../../../engine/tandem/model/unit';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { squareCentre } from '../../../ui/board/squareGeometry';

export interface TokenProps {
  pack: Pack;
  unit: Unit;
  ghostAt?: Square;
  active?: boolean;
  leaving?: boolean;
  facing?: 'left' | 'right';
  figureClassName?: string;
}

export function Token({ unit, ghostAt }: TokenProps): ReactNode {
  const { x, y } = squareCentre(ghostAt ?? unit.square);
  return <circle className={`side-${unit.side}`} cx={x} cy={y} r={22} fill="var(--team)" />;
}

export function TokenLabel({ unit, name }: { pack: Pack; unit: Unit; name: string }): ReactNode {
  return <text {...squareCentre(unit.square)}>{name}</text>;
}
