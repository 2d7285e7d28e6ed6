import { FLOOR, limb } from '../../../../ui/ink/limbs';
import { box, disc, draw, joint, lines, place, poly, repeat } from '../../../../ui/ink/shapes';
import type { Drawing, Placement, Vertex } from '../../../../ui/ink/shapes';

/** Where a weapon may go. `strut` is where an arm that carries it leaves the body. */
export interface Mount extends Placement {
  at: Vertex;
  strut?: Vertex;
  /** It is drawn in a fist, over the body. Any other lies behind. */
  held?: boolean;
}

export const SOCKETS = ['flank', 'shoulder', 'hip', 'back', 'top', 'shin'] as const;
export type Socket = (typeof SOCKETS)[number];

/** A machine or a person, facing right, to fit gear to. */
export interface BodyArt {
  body: Drawing;
  /** The heaviest weapon takes the first. Any that are left over fan out from the back. */
  mounts: Mount[];
  sockets: Record<Socket, Vertex>;
  /** How large gear is drawn on it: smaller on a larger machine. */
  gear: number;
  /** Where the pilot's head is, behind the glass. */
  cab?: Placement;
}

const along = (from: Vertex, to: Vertex, share: number): Vertex => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];

export const piston = (from: Vertex, to: Vertex, thick = 6): Drawing =>
  draw(
    limb('steel', from, to, thick * 0.5, thick * 0.5, 0),
    limb('dark', from, along(from, to, 0.55), thick, thick, 1),
  );

/** An exhaust pipe, from its foot. */
export const stack = (x: number, y: number, height: number, turn = 0): Drawing =>
  place(
    draw(
      box('iron', -3, -height, 6, height),
      box('steel', -5, -height * 0.65, 10, height * 0.45, 2),
      poly('dark', `-4,${-height - 4} 4,${-height - 1} 4,${3 - height} -4,${3 - height}`),
    ),
    { at: [x, y], turn },
  );

/** Every machine in the box has one of these in view. */
export const reactor = (x: number, y: number, radius: number): Drawing =>
  place(
    draw(
      disc('steel', 0, 0, 12),
      disc('dark', 0, 0, 9.5),
      disc('glow', 0, 0, 7.5),
      poly('decal', '2,-6 -4,1 -.5,1 -2,6 4,-1 .5,-1'),
    ),
    { at: [x, y], scale: radius / 12 },
  );

export const ladder = (x: number, top: number, rungs: number): Drawing =>
  draw(
    lines(`${x},${top} ${x},${top + rungs * 5}`, `${x + 7},${top} ${x + 7},${top + rungs * 5}`),
    repeat(rungs, (rung) => lines(`${x},${top + 2 + rung * 5} ${x + 7},${top + 2 + rung * 5}`)),
  );

/** A hydraulic leg on a flat pad. */
export function leg(hip: Vertex, knee: Vertex, toe: number, thick: number): Drawing {
  const ankle: Vertex = [toe, FLOOR - 9];
  const pad = Math.max(13, thick * 0.72);
  return draw(
    piston(along(hip, knee, 0.2), along(knee, ankle, 0.7), Math.min(8, thick * 0.45)),
    limb('iron', knee, ankle, thick * 0.55, thick * 0.5),
    limb('team', along(knee, ankle, 0.15), along(knee, ankle, 0.85), thick * 0.8, thick * 0.9),
    limb('trim', along(knee, ankle, 0.66), along(knee, ankle, 0.85), thick * 0.92, thick * 0.95, 1),
    place(
      draw(
        poly('dark', `${-pad},0 ${3 - pad},-11 ${pad - 5},-11 ${pad + 4},0`, 2),
        poly('warn', `${pad - 9},-8 ${pad - 2},-8 ${pad + 4},0 ${pad - 9},0`),
      ),
      { at: [toe, FLOOR] },
    ),
    limb('team', hip, knee, thick * 1.15, thick * 0.8, 5),
    joint(...knee, thick * 0.36),
    disc('trim', ...hip, thick * 0.5),
    joint(...hip, thick * 0.26),
  );
}

/** An arm, without its fist. */
export const arm = (shoulder: Vertex, elbow: Vertex, wrist: Vertex, thick: number): Drawing =>
  draw(
    limb('iron', shoulder, elbow, thick * 0.75),
    limb('team', elbow, wrist, thick * 0.85, thick),
    limb('trim', along(elbow, wrist, 0.55), along(elbow, wrist, 0.78), thick * 1.05, thick * 1.1, 1),
    joint(...elbow, thick * 0.42),
  );
