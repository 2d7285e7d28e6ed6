import type { Square } from '../../../../engine/core/square';
import { pointText } from '../../../../ui/board/geometry';
import { scatter } from '../../../../ui/board/scatter';
import { squareCentre } from '../../../../ui/board/squareGeometry';

/** A path in relative commands, and where it begins from a square's centre. */
export type Stamp = readonly [right: number, down: number, path: string];

/** The stamps on every square, as one path, since a board's cost goes by the number of its paths. */
export const stamped = (squares: readonly Square[], stamps: readonly Stamp[], wander = 0): string =>
  squares
    .flatMap((square) => {
      const { x, y } = squareCentre(square);
      const [across, along] = [0, 1].map((salt) => (scatter(square, salt) - 0.5) * 2 * wander) as [number, number];
      return stamps.map(
        ([right, down, path]) => `M${pointText({ x: x + right + across, y: y + down + along })}${path}`,
      );
    })
    .join('');

/** From its top left corner. */
export const slab = (width: number, height: number, round: number): string => {
  const corner = (right: number, down: number): string => `a${round} ${round} 0 0 1 ${right * round} ${down * round}`;
  const [across, along] = [width - 2 * round, height - 2 * round];
  return `m${round} 0h${across}${corner(1, 1)}v${along}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-along}${corner(1, -1)}z`;
};

/** From its centre. */
export const ring = (radius: number): string => `m${-radius} ${-radius}${slab(2 * radius, 2 * radius, radius)}`;
