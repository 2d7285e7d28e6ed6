import { insist } from '../engine/core/inconsistency';
import type { Side } from '../engine/core/sides';

/** A die as it is shown. Its role gives its colour: `signal` and `cool` are for whatever else a game rolls. */
export interface TrayDie {
  face: number;
  sides: number;
  role: 'hit' | 'miss' | 'signal' | 'cool' | 'damage' | 'bonus' | 'penalty' | 'plain' | 'ignored';
  /** The best face that it has. */
  natural?: boolean;
  /** The face that it replaced, and what allowed that. */
  rerolled?: { face: number; by: string };
}

/** One entry of the tray's legend. */
export interface DiceKey {
  role: TrayDie['role'];
  label: string;
}

/** A heading, or a roll of one kind of die. */
export interface NoteRow {
  kind: 'note';
  side: Side;
  text: string;
  dice: TrayDie[];
  outcome: string;
}

/** A shot, a strike or an impact. Its rolls stand in columns, which line up from one blow to the next. */
export interface BlowRow {
  kind: 'blow';
  columns: TrayDie[][];
  /** What is added to the last column. */
  bonus: string;
  /** Who is struck, where the heading above does not say. */
  lead: string;
  text: string;
  outcome: string;
}

export type DiceRow = NoteRow | BlowRow;

/** The latest rolls, as the tray shows them. */
export interface Tray {
  title: string;
  rows: DiceRow[];
}

/** For dice that were read from a file. */
export function checkFaces(faces: readonly number[], sides: number): void {
  insist(
    faces.every((face) => face >= 1 && face <= sides),
    `a d${sides} shows a face that it does not have`,
  );
}

export const die = (face: number, sides: number, role: TrayDie['role']): TrayDie => ({ face, sides, role });
