import type { Pack } from '../../../../src/engine/campaign/pack/pack';
import type { Batch } from '../../../../src/games/campaign/trials/batch';
import { battle, mission, packWith, type page, way } from '../../../support/campaignGame';

/** An operation must have a way to all of its places, though no game need take it. */
const shutWayTo = (next: string) => way(`shut-${next}`, next, { if: [{ kind: 'deaths', least: 9 }] });

/** One mission of these scenes, with a battle of one round called `skirmish`. */
export function toyPack(first: ReturnType<typeof page>, ...others: ReturnType<typeof page>[]): Pack {
  const approaches = [...first.approaches, ...['skirmish', ...others.map(({ id }) => id)].map(shutWayTo)];
  const scenes = [{ ...first, approaches }, ...others];
  return packWith(mission('errand', scenes, { battles: [battle('skirmish', { rounds: 1 })] }));
}

export const batchOf = (pack: Pack, more: Partial<Batch> = {}): Batch => ({
  ...{ pack, operation: pack.operations[0]!.id, games: 2, seed: 's' },
  bots: [{ name: 'veteran' }, { name: 'veteran' }],
  ...more,
});
