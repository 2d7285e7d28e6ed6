import { z } from 'zod';
import { type OpenShard, type Shard, SHARD_FIELDS, tallySchemaOf, termsOf } from '../shard';
import type { Trials } from '../trials';
import type { FixedStudy } from './fixed';
import type { StudyKind } from './study';

export interface StudyShard extends Shard {
  of: StudyKind;
  study: FixedStudy;
}

/** Throws `BadFile`. */
export function readStudyShard(trials: Trials, study: FixedStudy, { contents }: OpenShard): StudyShard {
  const schema = z.object({ ...SHARD_FIELDS, question: study.questionSchema, tallies: z.array(tallySchemaOf(trials)) });
  const { index, count, appVersion, question, tallies } = contents(schema);
  const terms = termsOf(trials, question, count, appVersion);
  return { of: study.kind, index, count, terms, tallies, study, asked: question };
}
