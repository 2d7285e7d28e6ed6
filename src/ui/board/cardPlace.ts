import { HEADROOM } from './framing';
import type { Point } from './geometry';

interface Size {
  width: number;
  height: number;
}

/** Something in the frame that a card should not cover. Covering it is as bad as its `weight`. */
export interface Obstacle extends Point {
  radius: number;
  weight: number;
}

const MARGIN = 8;

/** The card's top left: at the foot of the frame on the preferred side, or else wherever along an edge it covers least. */
export function cardPlace(frame: Size, card: Size, preferLeft: boolean, obstacles: readonly Obstacle[]): Point {
  const [right, foot] = [frame.width - card.width - MARGIN, frame.height - card.height - MARGIN];
  const head = Math.min(foot, HEADROOM + MARGIN);
  const [near, far] = preferLeft ? [MARGIN, right] : [right, MARGIN];
  const usual = { x: near, y: foot };
  const others = [
    { x: near, y: head },
    { x: near, y: (head + foot) / 2 },
    ...[foot, head, (head + foot) / 2].map((y) => ({ x: far, y })),
    { x: (near + far) / 2, y: foot },
  ];
  const covers = ({ x, y }: Point, each: Obstacle): boolean =>
    Math.abs(x + card.width / 2 - each.x) < card.width / 2 + each.radius &&
    Math.abs(y + card.height / 2 - each.y) < card.height / 2 + each.radius;
  const harm = (place: Point): number =>
    obstacles.reduce((total, each) => total + (covers(place, each) ? each.weight : 0), 0);
  return others.reduce((best, place) => (harm(place) < harm(best) ? place : best), usual);
}
