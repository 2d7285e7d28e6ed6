import type { Aim } from '../../../engine/core/aims';
import { present } from '../../../engine/core/inconsistency';
import { judgeAims, type Reading } from '../../aims';
import type { BatchOf } from '../../batch';
import { aimingOf, type FigureKind, figuresIn, groupsIn, measurementOf } from '../../figures';
import type { Subject } from '../../standings';
import type { Bounds } from '../../statistics';
import { emptyTally, type Tally } from '../../tally';
import type { BaseSummary } from '../../trials';
import { untriedWarning } from '../settings/checks';
import { settingOf, type SettingValue, valueName } from '../settings/settings';
import { batchWith, type Tunable, type Varying } from '../settings/tunable';

/** `games` is for each value. */
export interface SweepQuestion extends Varying {
  setting: string;
  values: SettingValue[];
  /** The IDs of the figures to print, in place of those that move most. */
  figures?: string[];
}

export interface SweptFigure extends Subject {
  kind: FigureKind;
  /** The first aim that is on it or on its group. */
  aim: Pick<Aim, 'least' | 'most' | 'exclusive'> | null;
  minor: boolean;
}

export interface SweepRow {
  value: SettingValue;
  /** The value in words. */
  label: string;
  /** Whether the pack has this value already. */
  current: boolean;
  /** The names of the aims, by how they read. */
  aims: Record<Reading, string[]>;
  /** By ID. One with nothing to work it out from is left out. */
  figures: Partial<Record<string, Bounds & { value: number }>>;
  results: BaseSummary;
}

export interface SweepFindings {
  setting: string;
  name: string;
  /** That no game can show the setting. */
  warning: string | null;
  /** The ID of the figure that the pack pins. */
  headline: string | null;
  figures: SweptFigure[];
  rows: SweepRow[];
}

export function sweepBatches(game: Tunable, question: SweepQuestion): BatchOf[] {
  const setting = settingOf(game.format, question.pack, question.setting);
  return question.values.map((value) => batchWith(game, question, [{ setting, value }]));
}

export function sweepFindings(game: Tunable, question: SweepQuestion, tallies: readonly Tally[]): SweepFindings {
  const [{ format }, { trials }, { pack, values }] = [game, game.duels, question];
  const setting = settingOf(format, pack, question.setting);
  // A value can add figures, as another round does.
  const figures = new Map<string, SweptFigure>();
  const rows = sweepBatches(game, question).map((batch, at): SweepRow => {
    const [value, tally] = [present(values[at], 'value'), tallies[at] ?? emptyTally()];
    const aims = judgeAims(trials.figures, batch, tally);
    const measured = figuresIn(groupsIn(trials.figures, batch)).flatMap((figure) => {
      const [{ id, name, kind, minor }, { value, low, high }] = [figure, measurementOf(figure, tally)];
      if (value === null) return [];
      const aim = aims.find((each) => each.figures.some((other) => other.id === id))?.aim;
      const limits = aim ? { least: aim.least, most: aim.most, exclusive: aim.exclusive } : null;
      figures.set(id, { id, name, kind, aim: limits, minor });
      return [[id, low === null ? { value, low, high: null } : { value, low, high }] as const];
    });
    const reading = (wanted: Reading): string[] => aims.flatMap((aim) => (aim.reading === wanted ? aim.name : []));
    return {
      value,
      label: valueName(format, pack, setting, value),
      current: value === (setting.value ?? false),
      aims: { met: reading('met'), missed: reading('missed'), unclear: reading('unclear') },
      figures: Object.fromEntries(measured),
      results: trials.summary(batch, tally),
    };
  });
  return {
    setting: setting.id,
    name: setting.name,
    warning: untriedWarning(game, question, [setting])?.text ?? null,
    headline: aimingOf(batchWith(game, question)).headline ?? null,
    figures: [...figures.values()],
    rows,
  };
}
