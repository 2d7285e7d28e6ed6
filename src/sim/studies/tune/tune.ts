import { present } from '../../../engine/core/inconsistency';
import { memo } from '../../../engine/core/memo';
import { listed } from '../../../saves/words';
import { type BatchOf, pairsIn, SEED_LENGTH } from '../../batch';
import { totalsOf } from '../../standings';
import { addTally, emptyTally, type Tally } from '../../tally';
import { unsoundness } from '../settings/checks';
import { type Assignment, magnitudeOf, settingOf } from '../settings/settings';
import { batchWith, matchupOf, type Tunable } from '../settings/tunable';
import type { Study, StudyTools } from '../study';
import { type TuneFindings, tuneFindings, type TuneState } from './findings';
import type { Knob, Point } from './knobs';
import { findChange, type Measurement } from './method';
import { aimsToMeet, type TuneQuestion } from './question';
import { tuneText, tuneVerdict } from './verdict';

/** Of all the games, those kept back to judge the answer. */
const FRESH_SHARE = 0.35;
/** The fresh games are played in this many parts, so that some are kept if the rest are cancelled. */
const FRESH_PARTS = 5;
const FRESH_MARK = ' fresh';

/** The question's numbers as the method sees them, and the way back from one of its points to a pack's changes. */
function knobsOf(
  { format }: Tunable,
  question: TuneQuestion,
): { knobs: Knob[]; changesAt: (point: Point) => Assignment[] } {
  const varied = question.vary.map((freedom) => {
    const setting = settingOf(format, question.pack, freedom.setting);
    const now = present(setting.value, 'value');
    const values = [...new Set([now, ...freedom.values])].sort((a, b) => magnitudeOf(a) - magnitudeOf(b));
    return { setting, values, now: values.indexOf(now) };
  });
  return {
    knobs: varied.map(({ values, now }) => ({ values: values.map(magnitudeOf), now })),
    changesAt: (point) =>
      varied.flatMap(({ setting, values, now }, at) =>
        point[at] === now ? [] : { setting, value: present(values[point[at] ?? now], 'value') },
      ),
  };
}

const measurementsIn = (game: Tunable, question: TuneQuestion, batch: BatchOf, tally: Tally): Measurement[] =>
  aimsToMeet(game, question, batch, tally).flatMap(({ aim: { least, most }, judged }) =>
    judged.flatMap(({ figure, value, error }) =>
      error === null ? [] : { id: `${figure.id} ${least} ${most}`, least, most, value, error },
    ),
  );

async function tune(game: Tunable, question: TuneQuestion, tools: StudyTools<TuneFindings>): Promise<TuneFindings> {
  const { games, seed, moreChecks = 0 } = question;
  const { knobs, changesAt } = knobsOf(game, question);
  const pairs = Math.floor(((1 - FRESH_SHARE) * games) / 2);
  const freshGames = games - 2 * pairs;
  const freshSeed = seed.slice(0, SEED_LENGTH - FRESH_MARK.length) + FRESH_MARK;
  const state: TuneState = {
    ...{ stage: 'searching', freshSeed, chosen: [] },
    ...{ before: emptyTally(), fresh: emptyTally(), searched: 0, failed: 0 },
  };
  const report = (change: Partial<TuneState>): void =>
    tools.report(tuneFindings(game, question, Object.assign(state, change)));

  const soundness = new Map<string, boolean>();
  const isSound = (point: Point): boolean =>
    memo(soundness, point.join(), () => !unsoundness(game, question, changesAt(point)));
  const point = await findChange(
    {
      knobs,
      isSound,
      async measure(points, span) {
        const portions = points.map((each) => ({ batch: batchWith(game, question, changesAt(each)), pairs: span }));
        const tallies = await tools.play(portions);
        return portions.map(({ batch }, at) => {
          const tally = present(tallies[at], 'tally');
          const totals = totalsOf(batch, tally, 0);
          state.searched += totals.games;
          state.failed += totals.failed;
          if (batch.pack === question.pack) addTally(state.before, tally);
          return measurementsIn(game, question, batch, tally);
        });
      },
    },
    { pairs, freshGames, seed },
    (guess) => report({ chosen: changesAt(guess) }),
  );

  const batch = batchWith(game, { ...question, games: freshGames + moreChecks, seed: freshSeed }, changesAt(point));
  const step = Math.ceil(pairsIn(batch) / FRESH_PARTS);
  state.chosen = changesAt(point);
  for (let from = 0; from < pairsIn(batch); from += step) {
    const [tally = emptyTally()] = await tools.play([{ batch, pairs: [from, Math.min(pairsIn(batch), from + step)] }]);
    addTally(state.fresh, tally);
    report({ stage: 'checking', failed: state.failed + totalsOf(batch, tally, 0).failed });
  }
  return tuneFindings(game, question, { ...state, stage: 'done' });
}

export const tuneOf = (game: Tunable): Study<TuneQuestion, TuneFindings> => ({
  kind: 'tune',
  gamesIn: ({ games, moreChecks = 0 }) => games + moreChecks,
  run: (question, tools) => tune(game, question, tools),
  account({ pack, seed, vary, matchup }, findings) {
    const names = vary.map(({ setting }) => settingOf(game.format, pack, setting).name);
    const changes = findings?.changes.map(({ name, move }) => `${name} ${move}`) ?? [];
    const headline = findings ? tuneVerdict(findings).headline : 'No game was finished';
    return {
      asked: `Meet the aims with ${listed(names)} (${matchupOf(game, matchup).name})`,
      seed,
      packs: findings && changes.length > 0 ? [pack, findings.pack] : [pack],
      headline: changes.length > 0 ? `${headline} (${changes.join('; ')})` : headline,
      text: findings ? tuneText(findings) : '',
      figures: findings?.aims.flatMap(({ after }) => after?.worst ?? []) ?? [],
    };
  },
});
