import type { Pack } from '../../../engine/campaign/pack/pack';
import { type Subject, subjectsOf } from '../../../sim/standings';
import { type Batch, operationsOf } from './batch';

export type Subjects = Record<'endings' | 'missions' | 'scenes' | 'battles', Subject[]>;

function titled(pages: readonly { id: string; title: string }[]): Subject[] {
  const titles = new Map(pages.map(({ id, title }) => [id, title]));
  return subjectsOf([...titles].map(([id, name]) => ({ id, name })));
}

/** What a batch's operation is made of, in the order written. With no batch, what all of the pack's are. */
export function subjectsIn(pack: Pack, batch?: Batch): Subjects {
  const operations = operationsOf(pack, batch);
  const missions = operations.flatMap((operation) => operation.missions);
  return {
    endings: titled(operations.flatMap(({ endings }) => endings)),
    missions: titled(missions),
    scenes: titled(missions.flatMap(({ scenes }) => scenes)),
    battles: titled(missions.flatMap(({ battles }) => battles)),
  };
}
