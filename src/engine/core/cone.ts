import { type Axial, DIRECTIONS, type Hex, offsetBetween } from './hex';

/** A cone's aim counts steps of 30°, clockwise on the screen from due east. */
export const AIM_COUNT = 12;

const direction = (index: number): Axial => DIRECTIONS[index % DIRECTIONS.length] as Axial;

/** By aim. Even aims run through a neighbour, and odd ones between two. */
const BEARINGS = Array.from({ length: AIM_COUNT }, (_, aim): Axial => {
  const before = direction(Math.floor(aim / 2));
  const after = direction(Math.ceil(aim / 2));
  return { q: before.q + after.q, r: before.r + after.r };
});

const bearing = (aim: number): Axial => BEARINGS[aim % AIM_COUNT] as Axial;

const turn = (a: Axial, b: Axial): number => a.q * b.r - a.r * b.q;

/** Whether a hex lies in the 60° wedge about an aim, edges included. Integers keep the edges exact. */
export function inWedge(apex: Hex, aim: number, hex: Hex): boolean {
  if (hex === apex) return false;
  const toHex = offsetBetween(apex, hex);
  return turn(bearing(aim + AIM_COUNT - 1), toHex) >= 0 && turn(toHex, bearing(aim + 1)) >= 0;
}

/** The aim that points most nearly from one hex to another. */
export function aimBetween(apex: Hex, hex: Hex): number {
  const { q, r } = offsetBetween(apex, hex);
  const turns = Math.atan2(r * Math.sqrt(3), 2 * q + r) / (2 * Math.PI);
  return (Math.round(turns * AIM_COUNT) + AIM_COUNT) % AIM_COUNT;
}
