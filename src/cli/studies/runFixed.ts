import type { Command } from 'commander';
import { sum } from '../../engine/core/sum';
import { counted } from '../../saves/words';
import { type Asked, sealedShard, type ShardPlace } from '../../sim/shard';
import { estimate } from '../../sim/statistics';
import { type FixedStudy, talliesOf } from '../../sim/studies/fixed';
import { keyOf, type Tally } from '../../sim/tally';
import type { DuelGame } from '../cliGame';
import { shardOption } from '../sim/options';
import { CSV_SHARD, type Form, withForms } from '../sim/printing';
import { asJson, type Terminal } from '../terminal';
import { printStudied, runStudy, type StudyOptions } from './runStudy';

export interface FixedFlags extends Form, Omit<StudyOptions, 'system'> {
  shard?: ShardPlace;
}

/** Adds `--shard`, `--csv` and `--json`. */
export const withFixedOptions = (command: Command): Command =>
  withForms(command.addOption(shardOption(command.name())));

export function printedStudy<Question extends Asked, Findings>(
  study: FixedStudy<Question, Findings>,
  question: Question,
  tallies: readonly Tally[],
  { json, csv }: Form,
): string {
  const findings = study.findings(question, tallies);
  if (json) return asJson(findings);
  return csv ? study.csv(question, findings) : study.account(question, findings).text;
}

/** Throws if any game could not be finished. */
export function refuseFailures(tallies: readonly Tally[]): void {
  const counts = tallies.map(({ ratios }) => ratios[keyOf('games', 'failed')]);
  const failed = sum(counts.map((sums) => estimate(sums, 0).count + estimate(sums, 1).count));
  const [first] = tallies.flatMap(({ failures }) => failures);
  if (first)
    throw new Error(`${counted(failed, 'game')} failed, and no figure counts them. The first: ${first.message}`);
}

/** Plays a study, or one shard of it, and prints the result. */
export async function runFixed<Question extends Asked, Findings extends object>(
  { system, trials }: DuelGame,
  study: FixedStudy<Question, Findings>,
  question: Question,
  flags: FixedFlags,
  terminal: Terminal,
): Promise<void> {
  const { shard, csv, workers, start } = flags;
  if (shard && csv) terminal.err(CSV_SHARD);
  const studied = await runStudy(talliesOf(study, shard), question, { system, workers, start }, terminal);
  printStudied(studied, terminal, (tallies) => {
    if (!shard || csv) return printedStudy(study, question, tallies, flags);
    const [findings, contents] = [study.findings(question, tallies), { ...shard, question, tallies }];
    // A shard that was cut short is not sealed, so that it cannot be merged as if it were whole.
    return asJson(studied.cancelled ? findings : sealedShard(trials, study.kind, contents, findings));
  });
  refuseFailures(studied.findings ?? []);
}
