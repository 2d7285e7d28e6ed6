import type { Aim } from '../engine/core/aims';
import { rounded } from './arithmetic';
import { type BatchOf, type Edition, modeOf } from './batch';
import {
  aimingOf,
  type Figure,
  type FigureGroup,
  type FigureKind,
  type Figures,
  figureText,
  findFigure,
  groupsIn,
  type Measurement,
  measurementOf,
} from './figures';
import type { Subject } from './standings';
import { clearest } from './statistics';
import type { Tally } from './tally';

/** By the 95% interval: all of it within the aim, all of it outside, or some of each. */
export type Reading = 'met' | 'missed' | 'unclear';

export const READING_NAMES: Record<Reading, string> = {
  met: 'Met',
  missed: 'Missed',
  unclear: 'Too few games to tell',
};

/** One figure against an aim. */
type JudgedFigure = Measurement & {
  figure: Figure;
  value: number;
  /** How far `value` lies outside the nearer bound. Within the aim it is negative. */
  distance: number;
  /** By `value` alone. */
  met: boolean;
  reading: Reading;
};

/** What an aim is on: one figure, or each of a group. */
export interface Target {
  name: string;
  kind: FigureKind;
  figures: Figure[];
}

export interface JudgedAim extends Target {
  aim: Aim;
  /** Those of its figures that have a value, the farthest from the aim first. */
  judged: JudgedFigure[];
  /** By the values alone. Null with none. */
  met: boolean | null;
  /** Missed if any figure is, and met if all are. */
  reading: Reading;
}

export function targetOf(groups: readonly FigureGroup[], id: string): Target | undefined {
  const figure = findFigure(groups, id);
  if (figure) return { name: figure.name, kind: figure.kind, figures: [figure] };
  const group = groups.find((each) => each.id === id);
  if (!group?.each) return undefined;
  return { name: group.each, kind: group.kind, figures: group.figures.filter(({ apart }) => !apart) };
}

export function judgeFigure(aim: Aim, figure: Figure, found: Measurement): JudgedFigure | null {
  const { least = -Infinity, most = Infinity, exclusive } = aim;
  const { value, low, high } = found;
  if (value === null) return null;
  const isUnder = (end: number): boolean => (exclusive ? end <= least : end < least);
  const isOver = (end: number): boolean => (exclusive ? end >= most : end > most);
  const isMet = low !== null && !isUnder(low) && !isOver(high);
  const isMissed = low !== null && (isUnder(high) || isOver(low));
  const reading = isMet ? 'met' : isMissed ? 'missed' : 'unclear';
  const distance = rounded(Math.max(least - value, value - most), 4);
  return { ...found, figure, value, distance, met: !isUnder(value) && !isOver(value), reading };
}

/** Of many figures, a few would lie outside an aim by luck. Only those that are clear of it even so are missed. */
function allowingForLuck({ least = 0, most = Infinity }: Aim, judged: JudgedFigure[]): JudgedFigure[] {
  if (judged.length < 2) return judged;
  const clear = clearest(
    judged.flatMap((each) => (each.low === null ? [] : { ...each, noise: each.reading !== 'missed' })),
    ({ value }) => [value, value <= least ? least : most],
  ).map(({ figure }) => figure);
  return judged.map((each) =>
    each.reading !== 'missed' || clear.includes(each.figure) ? each : { ...each, reading: 'unclear' },
  );
}

function judgeAim(aim: Aim, target: Target, tally: Tally, edition: Edition): JudgedAim {
  const alone = target.figures.flatMap(
    (figure) => judgeFigure(aim, figure, measurementOf(figure, tally, edition)) ?? [],
  );
  const judged = allowingForLuck(aim, alone).sort((a, b) => b.distance - a.distance);
  const readings = new Set(judged.map(({ reading }) => reading));
  const reading = readings.has('missed') ? 'missed' : readings.has('met') && readings.size === 1 ? 'met' : 'unclear';
  return { ...target, aim, judged, met: judged.length === 0 ? null : judged.every(({ met }) => met), reading };
}

export const aimsOf = <Batch extends BatchOf>({ standardAims }: Figures<Batch>, batch: Batch): Aim[] =>
  aimingOf(batch).aims ?? standardAims;

export const aimOn = <Batch extends BatchOf>(figures: Figures<Batch>, batch: Batch, id: string): Aim | undefined =>
  aimsOf(figures, batch).find((aim) => aim.figure === id && isMeantFor(aim, batch));

const isMeantFor = ({ mode }: Aim, batch: BatchOf): boolean => mode === undefined || mode === modeOf(batch);

/** A batch's aims under one of its packs. It leaves out those that are meant for other games than these. */
export function judgeAims<Batch extends BatchOf>(
  figures: Figures<Batch>,
  batch: Batch,
  tally: Tally,
  edition: Edition = 0,
): JudgedAim[] {
  const groups = groupsIn(figures, batch, edition);
  return aimsOf(figures, batch).flatMap((aim) => {
    const target = isMeantFor(aim, batch) && targetOf(groups, aim.figure);
    return target && target.figures.length > 0 ? judgeAim(aim, target, tally, edition) : [];
  });
}

/** Such as "42–58%" or "at least 4". */
export function rangeText({ least, most, exclusive }: Aim, kind: FigureKind): string {
  const unit = kind === 'share' ? '%' : '';
  const [from, to] = [least, most].map((end) => end && rounded(kind === 'share' ? end * 100 : end, 4));
  if (from === undefined) return to === undefined ? 'anything' : `${exclusive ? 'under' : 'at most'} ${to}${unit}`;
  if (to === undefined) return `${exclusive ? 'over' : 'at least'} ${from}${unit}`;
  return exclusive ? `over ${from}${unit} and under ${to}${unit}` : `${from}–${to}${unit}`;
}

/** The figure, or the lowest and highest of several. */
export function foundText({ judged, kind }: JudgedAim): string {
  if (judged.length === 0) return '–';
  const values = judged.map(({ value }) => value);
  return [...new Set([Math.min(...values), Math.max(...values)].map((value) => figureText(kind, value)))].join(' to ');
}

/** An aim in a batch's results, as plain JSON. */
export interface BalanceAim extends Subject, Pick<JudgedAim, 'met' | 'reading'> {
  figure: string;
  /** The range wanted and what was found, in words. */
  aim: string;
  found: string;
  /** Of several figures, those that miss by their values alone. */
  outside: string[];
}

export function balanceAims<Batch extends BatchOf>(
  figures: Figures<Batch>,
  batch: Batch,
  tally: Tally,
  edition: Edition,
): BalanceAim[] {
  return judgeAims(figures, batch, tally, edition).map((each) => {
    const { aim, name, kind, judged, met, reading } = each;
    const outside = judged
      .filter(({ figure, met }) => !met && figure.id !== aim.figure)
      .map(({ figure, value }) => `${figure.label} ${figureText(kind, value)}`);
    const subject = { id: figures.aimIds?.[aim.figure] ?? aim.figure, name };
    return { ...subject, figure: aim.figure, aim: rangeText(aim, kind), found: foundText(each), met, reading, outside };
  });
}
