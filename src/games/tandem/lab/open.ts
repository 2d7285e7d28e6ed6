import type { Pack } from '../../../engine/tandem/pack/pack';
import { createLabRequests } from '../../../store/lab/requests';
import type { Entrant } from '../trials/batch';

/** What another screen may ask of the Lab. */
export type LabRequest =
  /** This pack against the standard one: in careers if only they are changed, and else in duels. */
  | { kind: 'packs'; pack: Pack }
  /** Duels on a duel map, or careers for a mission's, with the heat map showing. */
  | { kind: 'map'; pack: Pack; map: string }
  /** A roster against another, or against dealt crews. */
  | { kind: 'rosters'; pack: Pack; level: number; rosters: [Entrant, Entrant | null] };

export const { useLabRequest, openLab } = createLabRequests<LabRequest>();
