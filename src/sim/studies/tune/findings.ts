import { aimsOf, foundText, judgeAims, type JudgedAim, rangeText, type Reading, targetOf } from '../../aims';
import type { BasePack } from '../../../saves/packs/values';
import { sameContents } from '../../../saves/sameContents';
import { aimingOf, type FigureRow } from '../../figures';
import { totalsOf } from '../../standings';
import type { Bounds } from '../../statistics';
import type { Tally } from '../../tally';
import { untriedWarning } from '../settings/checks';
import { type Assignment, settingOf, type SettingValue, valueName } from '../settings/settings';
import { batchWith, type Tunable } from '../settings/tunable';
import type { TuneQuestion } from './question';

interface TuneChange {
  setting: string;
  name: string;
  from: SettingValue | null;
  to: SettingValue;
  /** Such as "23 → 31". */
  move: string;
}

/** An aim in some games. `met` goes by its figures alone, and `reading` by their intervals. */
export interface AimFound {
  found: string;
  met: boolean;
  reading: Reading;
  /** Its figure, or of several the one that is nearest to missing or misses by most. */
  worst: Pick<FigureRow, 'id' | 'name' | 'kind' | 'value'> & Bounds;
}

export interface TunedAim {
  figure: string;
  name: string;
  aim: string;
  /** Under the pack as it was, in the games of the search. */
  before: AimFound | null;
  /** Under the changed pack, in the fresh games. */
  after: AimFound | null;
}

export interface TuneFindings {
  /** Until it is `done`, the changes are a guess, or are not yet fully checked. */
  stage: 'searching' | 'checking' | 'done';
  /** Whether every figure lay within its aim in all the fresh games. */
  met: boolean;
  /** The same by the intervals: met if all lie within their aims, and missed if any lies outside. */
  reading: Reading;
  changes: TuneChange[];
  aims: TunedAim[];
  /** The aims that need not be met. They have no say in the changes or the answer. */
  leftOut: TunedAim[];
  /** The names of the pack's aims that these games cannot judge. */
  unjudged: string[];
  games: { search: number; before: number; fresh: number; failed: number };
  freshSeed: string;
  warning: string | null;
  /** With the changes made. */
  pack: BasePack;
}

/** What a tune has played and chosen so far. */
export interface TuneState extends Pick<TuneFindings, 'stage' | 'freshSeed'> {
  chosen: Assignment[];
  before: Tally;
  fresh: Tally;
  searched: number;
  failed: number;
}

function foundOf(aim: JudgedAim | undefined): AimFound | null {
  const [worst] = aim?.judged ?? [];
  if (!aim || !worst) return null;
  const { figure, value, low, high } = worst;
  const bounds = low === null ? { low, high: null } : { low, high };
  const [{ id, name, kind }, { met, reading }] = [figure, aim];
  return { found: foundText(aim), met: met === true, reading, worst: { id, name, kind, value, ...bounds } };
}

function unjudgedAims(game: Tunable, question: TuneQuestion, judged: readonly JudgedAim[]): string[] {
  const { figures } = game.duels.trials;
  const groups = figures.groups(question.pack);
  const others = aimsOf(figures, batchWith(game, question)).filter((aim) => !judged.some((each) => each.aim === aim));
  return [...new Set(others.flatMap(({ figure }) => targetOf(groups, figure)?.name ?? []))];
}

/**
 * The standard aims that were outside both before and after, which the change neither broke nor mended. The designer's
 * own aims and the headline are what the tune is for, so they are never among them.
 */
export function oldMisses(game: Tunable, question: TuneQuestion, { stage, aims }: TuneFindings): TunedAim[] {
  const { standardAims } = game.duels.trials.figures;
  const { aims: wanted = standardAims, headline } = aimingOf(batchWith(game, question));
  const own = wanted.filter((aim) => !standardAims.some((each) => sameContents(each, aim))).map(({ figure }) => figure);
  const old = aims.filter(
    ({ figure, before, after }) =>
      before?.met === false && after?.met === false && ![...own, headline].includes(figure),
  );
  return stage === 'done' && old.length < aims.length ? old : [];
}

export function tuneFindings(game: Tunable, question: TuneQuestion, state: TuneState): TuneFindings {
  const [{ format }, { pack }, { stage, chosen, freshSeed }] = [game, question, state];
  const [old, tuned] = [batchWith(game, question), batchWith(game, question, chosen)];
  const { figures } = game.duels.trials;
  const [before, after] = [judgeAims(figures, old, state.before), judgeAims(figures, tuned, state.fresh)];
  const all = before.map((each): TunedAim => {
    const { aim, name, kind } = each;
    const later = after.find((other) => other.aim === aim);
    return { figure: aim.figure, name, aim: rangeText(aim, kind), before: foundOf(each), after: foundOf(later) };
  });
  const aims = all.filter(({ figure }) => !question.ignored.includes(figure));
  const readings = aims.map((aim) => aim.after?.reading);
  const varied = question.vary.map(({ setting }) => settingOf(format, pack, setting));
  return {
    stage,
    met: stage === 'done' && aims.every((aim) => aim.after?.met),
    reading: readings.includes('missed') ? 'missed' : readings.every((each) => each === 'met') ? 'met' : 'unclear',
    changes: chosen.map(({ setting, value }) => ({
      ...{ setting: setting.id, name: setting.name, from: setting.value, to: value },
      move: [setting.value, value].map((each) => valueName(format, pack, setting, each)).join(' → '),
    })),
    aims,
    leftOut: all.filter((aim) => !aims.includes(aim)),
    unjudged: unjudgedAims(game, question, before),
    games: {
      search: state.searched,
      before: totalsOf(old, state.before, 0).games,
      fresh: totalsOf(tuned, state.fresh, 0).games,
      failed: state.failed,
    },
    freshSeed,
    warning: untriedWarning(game, question, varied)?.text ?? null,
    pack: tuned.pack,
  };
}
