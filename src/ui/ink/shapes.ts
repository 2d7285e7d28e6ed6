/** Drawings are lists of rounded polygons, so that they can be posed, measured and shaded as plain numbers. */
export type Vertex = readonly [x: number, y: number];

/**
 * `team`, `deep` and `pale` are the team's colour; `trim` is the build's paint; `line` is an open panel line;
 * `ink` and `decal` are black and white with no outline.
 */
export type Tone =
  | 'team'
  | 'deep'
  | 'pale'
  | 'trim'
  | 'steel'
  | 'iron'
  | 'dark'
  | 'glow'
  | 'fire'
  | 'warn'
  | 'glass'
  | 'skin'
  | 'ink'
  | 'decal'
  | 'line';

export interface Shape {
  tone: Tone;
  points: readonly Vertex[];
  /** How far from each corner its rounding starts; never more than half an edge. */
  round: number;
}

/** Back to front. */
export type Drawing = readonly Shape[];

function parse(coordinates: string): Vertex[] {
  return coordinates.split(' ').map((point): Vertex => {
    const [x = 0, y = 0] = point.split(',').map(Number);
    return [x, y];
  });
}

export function draw(...layers: Drawing[]): Drawing {
  return layers.flat();
}

export function poly(tone: Tone, coordinates: string, round = 0): Drawing {
  return [{ tone, points: parse(coordinates), round }];
}

/** A polygon symmetrical about x = 0, given by its right half from top to bottom. */
export function sym(tone: Tone, coordinates: string, round = 0): Drawing {
  const right = parse(coordinates);
  const left = right.filter(([x]) => x !== 0).map(([x, y]): Vertex => [-x, y]);
  return [{ tone, points: [...right, ...left.reverse()], round }];
}

export function box(tone: Tone, x: number, y: number, width: number, height: number, round = 0): Drawing {
  return poly(tone, `${x},${y} ${x + width},${y} ${x + width},${y + height} ${x},${y + height}`, round);
}

export function disc(tone: Tone, x: number, y: number, radius: number): Drawing {
  return box(tone, x - radius, y - radius, radius * 2, radius * 2, radius);
}

export function lines(...strokes: string[]): Drawing {
  return strokes.flatMap((stroke) => poly('line', stroke));
}

export function rivets(coordinates: string, radius = 1): Drawing {
  return parse(coordinates).flatMap(([x, y]) => disc('ink', x, y, radius));
}

export function repeat(count: number, at: (index: number) => Drawing): Drawing {
  return Array.from({ length: count }, (_, index) => at(index)).flat();
}

export function joint(x: number, y: number, radius: number): Drawing {
  return draw(disc('iron', x, y, radius), disc('ink', x, y, radius * 0.35));
}

/** A louvred vent. */
export function vent(tone: Tone, x: number, y: number, width: number, height: number): Drawing {
  const slats = Math.round(height / 3);
  const slat = (index: number): Drawing => {
    const level = y + ((index + 1) * height) / slats;
    return lines(`${x},${level} ${x + width},${level}`);
  };
  return draw(box(tone, x, y, width, height), repeat(slats - 1, slat));
}

/** A band of hazard stripes. */
export function hazard(x: number, y: number, width: number, height: number): Drawing {
  const count = Math.max(2, Math.round(width / 7));
  const step = width / (count * 2 + 0.5);
  const stripe = (index: number): Drawing => {
    const foot = x + (index * 2 + 0.25) * step;
    return poly(
      'ink',
      `${foot + step},${y} ${foot + step * 2},${y} ${foot + step},${y + height} ${foot},${y + height}`,
    );
  };
  return draw(box('warn', x, y, width, height), repeat(count, stripe));
}

export interface Placement {
  at?: Vertex;
  /** Degrees, clockwise. */
  turn?: number;
  scale?: number;
  /** The scale across, where it differs; negative to mirror. */
  scaleX?: number;
}

/** Scales, then turns, then moves. */
export function placePoint([x, y]: Vertex, { at = [0, 0], turn = 0, scale = 1, scaleX = scale }: Placement): Vertex {
  const cos = Math.cos((turn * Math.PI) / 180);
  const sin = Math.sin((turn * Math.PI) / 180);
  return [at[0] + x * scaleX * cos - y * scale * sin, at[1] + x * scaleX * sin + y * scale * cos];
}

export function place(drawing: Drawing, placement: Placement): Drawing {
  const growth = Math.max(placement.scale ?? 1, Math.abs(placement.scaleX ?? 0));
  return drawing.map(({ tone, points, round }) => ({
    tone,
    points: points.map((point) => placePoint(point, placement)),
    round: round * growth,
  }));
}

/** The layers, and their mirror image. */
export function pair(...layers: Drawing[]): Drawing {
  return draw(...layers, place(draw(...layers), { scaleX: -1 }));
}

export function bounds(drawing: Drawing): { left: number; right: number; top: number; bottom: number } {
  const xs = drawing.flatMap(({ points }) => points.map(([x]) => x));
  const ys = drawing.flatMap(({ points }) => points.map(([, y]) => y));
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

export function middleOf(drawing: Drawing): Vertex {
  const { left, right, top, bottom } = bounds(drawing);
  return [(left + right) / 2, (top + bottom) / 2];
}
