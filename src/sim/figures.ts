import type { Aim, Aiming } from '../engine/core/aims';
import { type BatchOf, type Edition, packOf } from './batch';
import { decimal, percentage, type Subject, type Totals } from './standings';
import { type Bounds, estimate, intervalOf, meanInterval, standardError, valueOf } from './statistics';
import { keyOf, type Tally } from './tally';

/** A share is a fraction of 1. */
export type FigureKind = 'share' | 'mean';

/** One number that a batch measures. */
export interface Figure {
  /** Its group's ID, a dot and `member`. Packs hold these, so they never change. */
  id: string;
  group: string;
  member: string;
  /** Away from its group, as in "Survival of light mechs", and within it, as in "Light". */
  name: string;
  label: string;
  kind: FigureKind;
  /** The `moments` of its ratio. */
  sums: (tally: Tally) => readonly number[] | undefined;
  /** An aim on its whole group leaves it out. */
  apart: boolean;
  /** It only repeats another, and so makes no headline unless it is pinned. */
  minor: boolean;
}

export interface FigureGroup {
  /** It has no dot. */
  id: string;
  title: string;
  /** What an aim on all of its figures is called, if one makes sense. */
  each?: string;
  note?: string;
  kind: FigureKind;
  figures: Figure[];
}

/** One game's figures. */
export interface Figures<Batch extends BatchOf = BatchOf> {
  /** Those that a batch measures under this pack. With no batch, all that the pack can have an aim on. */
  groups(pack: Batch['pack'], batch?: Batch): FigureGroup[];
  standardAims: Aim[];
  /** The ID that an aim has in results, where that is not its figure's. */
  aimIds?: Partial<Record<string, string>>;
  /** What the standard aims are set for, unless a batch is of that kind and size. */
  aimsAreFor?(batch: Batch, totals: Totals): string | undefined;
  /** Its ways to play, if it has several. */
  modes?: readonly string[];
}

/** A figure, as a game lists it. `name` is its label, and `title` its whole name if the group's would not do. */
export type Member = Subject & Partial<Pick<Figure, 'sums' | 'apart' | 'minor'>> & { title?: string; key?: string };

interface GroupPlan extends Omit<FigureGroup, 'figures'> {
  name: (label: string) => string;
  /** The table and the figure of the tally that hold its members. By default they are kept under the group's ID. */
  from?: [table: string, figure: string];
  minor?: boolean;
}

export function figureGroup(
  { name, from, minor = false, ...group }: GroupPlan,
  members: readonly Member[],
): FigureGroup {
  const figureOf = (member: Member): Figure => {
    const key = member.key ?? (from ? keyOf(...from, member.id) : keyOf(group.id, member.id));
    return {
      id: `${group.id}.${member.id}`,
      group: group.id,
      member: member.id,
      name: member.title ?? name(member.name),
      label: member.name,
      kind: group.kind,
      sums: member.sums ?? (({ ratios }) => ratios[key]),
      apart: member.apart ?? false,
      minor: member.minor ?? minor,
    };
  };
  return { ...group, figures: members.map(figureOf) };
}

export const membersOf = (names: Partial<Record<string, string>>): Subject[] =>
  Object.entries(names).map(([id, name = id]) => ({ id, name }));

/** The groups that a batch measures under one of its packs. None is empty. */
export const groupsIn = <Batch extends BatchOf>(
  figures: Figures<Batch>,
  batch: Batch,
  edition: Edition = 0,
): FigureGroup[] => figures.groups(packOf(batch, edition), batch).filter((group) => group.figures.length > 0);

export const figuresIn = (groups: readonly FigureGroup[]): Figure[] => groups.flatMap(({ figures }) => figures);

export const findFigure = (groups: readonly FigureGroup[], id: string | undefined): Figure | undefined =>
  figuresIn(groups).find((figure) => figure.id === id);

/** What a tally says of a figure. `low` and `high` are its 95% interval, and `error` its standard error. */
export type Measurement = Bounds & {
  /** Null with nothing to work it out from. */
  value: number | null;
  error: number | null;
  /** What it is a share or a mean of: games, mechs fielded, actions taken. */
  of: number;
};

export function measurementOf({ kind, sums }: Figure, tally: Tally, edition: Edition = 0): Measurement {
  const found = estimate(sums(tally), edition);
  const [value, { of }] = [valueOf(found), found];
  const bounds = kind === 'share' && of > 0 ? intervalOf(found) : meanInterval(found);
  if (bounds.low === null) return { value, low: null, high: null, error: null, of };
  return { value, low: bounds.low, high: bounds.high, error: standardError(bounds), of };
}

export const figureText = (kind: FigureKind, value: number | null): string =>
  kind === 'share' ? percentage(value) : decimal(value);

/** A figure in a batch's results, as plain JSON. */
export type FigureRow = Pick<Figure, 'id' | 'name' | 'kind'> & Measurement;

export const figureRows = (groups: readonly FigureGroup[], tally: Tally, edition: Edition): FigureRow[] =>
  figuresIn(groups).map((figure) => ({
    id: figure.id,
    name: figure.name,
    kind: figure.kind,
    ...measurementOf(figure, tally, edition),
  }));

/** The figures of a group that have a value among `rows`, each by its name within the group. */
export function rowsIn({ figures }: FigureGroup, rows: readonly FigureRow[]): (FigureRow & { value: number })[] {
  return figures.flatMap(({ id, label }) => {
    const row = rows.find((each) => each.id === id);
    return row && row.value !== null ? [{ ...row, value: row.value, name: label }] : [];
  });
}

export const intervalText = ({ kind, low, high }: Bounds & { kind: FigureKind }): string =>
  low === null ? '–' : `${figureText(kind, low)} to ${figureText(kind, high)}`;

/** One pack's aims and headline judge both packs of a batch: the second's, unless it has neither. */
export function aimingOf({ pack, against }: BatchOf): Aiming {
  const { aims, headline } = against && (against.aims ?? against.headline) !== undefined ? against : pack;
  return { aims, headline };
}
