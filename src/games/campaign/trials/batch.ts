import { z } from 'zod';
import type { Operation } from '../../../engine/campaign/operation/operation';
import { indexOf, type Pack, packSchema } from '../../../engine/campaign/pack/pack';
import type { Campaign } from '../../../engine/campaign/types';
import { type BatchOf, commonFaults, editionsOf, packNames, packOf } from '../../../sim/batch';
import { batchFields } from '../../../sim/shard';
import { BOT_NAMES, type BotName } from '../bots/names';
import { faultsOf } from '../files/faults';

/** Whole operations, each with a company dealt afresh. The first bot plays it, and the second its enemies in battle. */
export interface Batch extends BatchOf<Campaign, BotName> {
  /** Its ID in both packs. */
  operation: string;
}

export const batchSchema: z.ZodType<Batch> = z.object({
  ...batchFields<Campaign, BotName>(packSchema, BOT_NAMES),
  operation: z.string(),
});

export const CONTENDERS: [string, string] = ['The company', 'The enemy'];

/** The batch's operation as a pack has it. With no batch, all of the pack's. */
export const operationsOf = (pack: Pack, batch?: Batch): Operation[] =>
  pack.operations.filter(({ id }) => !batch || id === batch.operation);

function packProblems({ operation }: Batch, pack: Pack, called: string): string[] {
  if (pack.operations.length === 0) return [`${called} has no operation.`];
  if (!indexOf(pack).operations.has(operation)) return [`${called} does not have that operation.`];
  return faultsOf(pack).map(({ message }) => `${called} is a draft. ${message}`);
}

/** Every reason that a batch cannot be played, a sentence each. */
export const batchFaults = (batch: Batch): string[] => [
  ...editionsOf(batch).flatMap((edition) => packProblems(batch, packOf(batch, edition), packNames(batch)[edition])),
  ...commonFaults(batch),
];
