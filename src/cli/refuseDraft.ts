import type { Refusal } from '../engine/core/refusal';
import { BadFile } from '../saves/badFile';

/** Throws `BadFile`, naming each fault and its rule, if a roster has any. */
export function refuseDraft(faults: readonly Pick<Refusal, 'rule' | 'message'>[]): void {
  const lines = faults.map(({ rule, message }) => `${rule}: ${message}`);
  if (lines.length > 0) throw new BadFile(['This roster is a draft, and may not be fielded.', ...lines].join('\n'));
}
