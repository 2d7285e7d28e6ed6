import type { ReactNode } from 'react';
import type { Square } from '../../../../engine/core/square';
import type { Ground } from '../../../../engine/tandem/model/battle';
import { squareOutline } from '../../../../ui/board/squareGeometry';
import { ring, type Stamp, stamped } from '../terrain/stamp';

const squaresOf = (things: readonly { square: Square }[]): Square[] => things.map(({ square }) => square);

const TONGUE = 'c-8-5-7-13-3-19c0 4 2 5 3 5c-1-7 2-13 7-17c0 8 8 11 8 20c0 5-2 9-6 11z';
const CORE = 'c-4-4-1-9 3-14c1 5 6 9 2 14z';
const FLAMES = [
  [-17, 6],
  [7, 22],
] as const;

export function Fires({ fires }: Pick<Ground, 'fires'>): ReactNode {
  const squares = squaresOf(fires);
  const flames = (path: string, right = 0): string =>
    stamped(
      squares,
      FLAMES.map(([x, y]): Stamp => [x + right, y, path]),
      3,
    );
  return (
    <g strokeLinejoin="round" data-ground="fire">
      <path d={squareOutline(squares, 2)} fill="#f5a13a" fillOpacity={0.55} stroke="#8c2f0c" strokeWidth={2} />
      <path d={flames(TONGUE)} fill="#f07a1d" stroke="#6d2208" strokeWidth={1.4} />
      <path d={flames(CORE, 2)} fill="#ffe58a" />
    </g>
  );
}

const PUFFS: Stamp[] = [
  [-12, -11, ring(18)],
  [13, -13, ring(16)],
  [12, 12, ring(18)],
  [-13, 13, ring(16)],
];
const CURLS: Stamp[] = [
  [-20, -6, 'a9 9 0 1 1 15-6'],
  [2, 16, 'a9 9 0 1 1 16-4'],
];

/** Smoke is thinner in the round at whose end it clears. */
export function Smoke({ smoke, round }: Pick<Ground, 'smoke'> & { round: number }): ReactNode {
  return [false, true].map((clearing) => {
    const squares = squaresOf(smoke.filter(({ until }) => until <= round === clearing));
    const puffs = stamped(squares, PUFFS, 2);
    return (
      <g key={String(clearing)} opacity={clearing ? 0.58 : 0.8} data-ground="smoke">
        <path d={puffs} stroke="#474f5e" strokeWidth={3.5} strokeDasharray={clearing ? '5 5' : undefined} />
        <path d={puffs} fill="#b9bec6" />
        <path d={stamped(squares, CURLS, 5)} fill="none" stroke="#f3f4f5" strokeWidth={2.5} strokeLinecap="round" />
      </g>
    );
  });
}
