import type { Pack } from '../../../engine/campaign/pack/pack';
import { type Asked, createLabForm } from '../../../store/lab/form';
import type { BotName } from '../bots/names';
import type { Batch } from '../trials/batch';
import { packStore } from '../workshop/packs';
import { type LabSetup, useSetup, USUAL_GAMES } from './form';
import { withLent } from './lending';
import type { LabRequest } from './open';
import { lab } from './run';

function batchOf(setup: LabSetup, { pack, against, bots, games, seed }: Asked<Pack, BotName, never>): Batch {
  const { operations } = against ?? pack;
  const operation = operations.find(({ id }) => id === setup.operation) ?? operations[0];
  const before = operation ? withLent(pack, operation) : pack;
  return { pack: before, ...(against && { against }), bots, games, seed, operation: operation?.id ?? '' };
}

export const { useForm, takeRequest } = createLabForm({
  ...{ useSetup, packStore, lab, batchOf },
  setupFor: ({ kind, operation }: LabRequest): Partial<LabSetup> => ({ kind, operation: operation ?? null }),
  // Each game deals its own company.
  useRosters: () => ({ rosters: [] }),
  entered: () => null,
  usualGames: { operation: USUAL_GAMES },
});
