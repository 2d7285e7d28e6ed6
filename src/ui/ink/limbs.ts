import { box, disc, draw, joint, lines, place, poly, repeat } from './shapes';
import type { Drawing, Tone, Vertex } from './shapes';

/** Machines are drawn from the side, facing right, in a square of this side. */
export const FIGURE_SIZE = 200;
/** Where their feet are. */
export const FLOOR = 194;

/** A plate that runs between two points, and tapers from one width to another. */
export function limb(tone: Tone, from: Vertex, to: Vertex, wide: number, narrow = wide, round = 3): Drawing {
  const [right, down] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(right, down);
  const outline = `0,${-wide / 2} ${length},${-narrow / 2} ${length},${narrow / 2} 0,${wide / 2}`;
  return place(poly(tone, outline, round), { at: from, turn: (Math.atan2(down, right) * 180) / Math.PI });
}

const SHADED: Partial<Record<Tone, Tone>> = { team: 'deep', pale: 'deep', trim: 'iron', steel: 'iron', iron: 'dark' };

/** The same limb on the far side of the body: moved, and in shadow. */
export const farSide = (drawing: Drawing, right: number, down = 0): Drawing =>
  place(drawing, { at: [right, down] }).map((shape) => ({ ...shape, tone: SHADED[shape.tone] ?? shape.tone }));

export const fist = (x: number, y: number, scale = 1): Drawing =>
  place(draw(box('dark', -8, -7, 16, 15, 4), box('iron', 0, -7, 9, 15, 3), lines('1,-2 9,-2', '1,3 9,3')), {
    at: [x, y],
    scale,
  });

/** A round eye or lamp in a dark rim. */
export const lens = (x: number, y: number, radius: number, tone: Tone = 'glow'): Drawing =>
  draw(
    disc('dark', x, y, radius),
    disc(tone, x, y, radius * 0.68),
    disc('decal', x - radius * 0.2, y - radius * 0.22, radius * 0.2),
  );

/** A leg whose knee bends forward and whose hock bends back. */
export function hockedLeg(hip: Vertex, knee: Vertex, hock: Vertex, toe: number, thick: number): Drawing {
  const ankle: Vertex = [toe, FLOOR - 8];
  return draw(
    limb('steel', knee, hock, thick * 0.55, thick * 0.38),
    limb('team', hock, ankle, thick * 0.5, thick * 0.36),
    place(draw(poly('steel', '10,-7 23,-2 25,0 10,0'), poly('dark', '-10,0 -7,-11 6,-11 15,-5 15,0', 2)), {
      at: [toe, FLOOR],
    }),
    joint(...hock, thick * 0.28),
    limb('team', hip, knee, thick * 1.15, thick * 0.7, 8),
    disc('trim', ...knee, thick * 0.33),
    joint(...hip, thick * 0.3),
  );
}

/** A short, heavy leg, with its hip at `x`. */
export const pillarLeg = (x: number): Drawing =>
  place(
    draw(
      limb('iron', [0, -60], [8, -34], 26, 22),
      poly('team', '-12,-40 22,-42 22,-14 -18,-12', 5),
      poly('trim', '10,-50 27,-46 28,-30 12,-28', 4),
      lines('-9,-30 5,-30', '-10,-25 5,-25'),
      poly('dark', '-22,0 -20,-16 16,-17 24,-10 22,0', 3),
      repeat(2, (claw) => place(poly('steel', '0,-10 8,-8 14,0 0,0', 2), { at: [18 - claw * 9, 0] })),
      joint(-3, -10, 5),
    ),
    { at: [x, FLOOR] },
  );

/** An insect's leg: up to the knee, and down to a point. */
export const spikeLeg = (hip: Vertex, knee: Vertex, toe: number, thick = 13): Drawing =>
  draw(
    limb('iron', hip, knee, thick * 0.75),
    limb('team', knee, [toe, FLOOR], thick * 1.2, 2.5, 2),
    disc('trim', ...knee, thick * 0.58),
    disc('ink', ...knee, thick * 0.18),
  );

/** A caterpillar track on the floor. */
export function track(left: number, right: number, height: number): Drawing {
  const radius = height / 2 - 5;
  const span = right - left - height;
  const gaps = Math.floor(span / (2 * radius + 1));
  return draw(
    box('dark', left, FLOOR - height, right - left, height, height / 2),
    repeat(gaps + 1, (wheel) => joint(left + height / 2 + (wheel * span) / gaps, FLOOR - height / 2, radius)),
  );
}
