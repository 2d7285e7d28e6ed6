import { z } from 'zod';
import { MOST_GAMES } from '../../batch';
import { type FixedStudy, fixedStudy } from '../fixed';
import { valueFault } from '../settings/checks';
import { type Setting, settingOf, settingsIn, valueName } from '../settings/settings';
import { matchupOf, type Tunable, type Varying } from '../settings/tunable';
import { isFault, type Read, readValues } from '../settings/values';
import { sweepBatches, type SweepFindings, sweepFindings, type SweepQuestion } from './findings';
import { sweepCsv, sweepText } from './text';
import { figuresToShow, sweepVerdict } from './verdict';

const MOST_VALUES = 25;

/** The question that some typed values ask, unless one of them cannot be played. The pack must be sound. */
export function sweepQuestion(game: Tunable, asked: Varying, setting: Setting, typed: string): Read<SweepQuestion> {
  const values = readValues({ format: game.format, pack: asked.pack, setting }, typed);
  if (isFault(values)) return values;
  if (values.length > MOST_VALUES) {
    const advice = 'Take longer steps, as in 10..40 by 5.';
    return { fault: `A sweep takes at most ${MOST_VALUES} values, and these are ${values.length}. ${advice}` };
  }
  const fault = valueFault(game, asked, setting, values);
  return fault ? { fault } : { ...asked, setting: setting.id, values };
}

export function sweepOf(game: Tunable): FixedStudy<SweepQuestion, SweepFindings> {
  const { format } = game;
  const fields = {
    pack: format.schema,
    games: z.int().min(1).max(MOST_GAMES),
    seed: z.string(),
    matchup: z.enum(game.matchups.map(({ id }) => id)),
    setting: z.string(),
    values: z
      .array(z.union([z.number(), z.string(), z.boolean()]))
      .min(1)
      .max(MOST_VALUES),
    figures: z.array(z.string()).optional(),
  };
  return fixedStudy<SweepQuestion, SweepFindings>({
    kind: 'sweep',
    questionSchema: z
      .object(fields)
      .refine(({ pack, setting }) => settingsIn(format, pack).some(({ id }) => id === setting), 'has no such setting'),
    batches: (question) => sweepBatches(game, question),
    findings: (question, tallies) => sweepFindings(game, question, tallies),
    csv: (_, findings) => sweepCsv(findings),
    account(question, findings) {
      const { pack, seed, values, matchup } = question;
      const setting = settingOf(format, pack, question.setting);
      const tried = values.map((each) => valueName(format, pack, setting, each)).join(', ');
      const shown = findings ? figuresToShow(findings, question.figures) : [];
      const figures = shown.flatMap(({ id, name, kind }) =>
        (findings?.rows ?? []).map((row) => ({
          ...{ id: `${id} at ${String(row.value)}`, name: `${name}, at ${row.label}`, kind },
          ...(row.figures[id] ?? { value: null, low: null, high: null }),
        })),
      );
      return {
        asked: `${setting.name} at ${tried} (${matchupOf(game, matchup).name})`,
        headline: (findings && sweepVerdict(findings)?.headline) ?? 'No game was finished',
        text: findings ? sweepText(findings, shown) : '',
        ...{ seed, packs: [pack], figures },
      };
    },
  });
}
