import type { Pack } from '../../../engine/overcharge/pack/pack';
import { createLabRequests } from '../../../store/lab/requests';
import type { Entrant } from '../trials/batch';

/** What another screen may ask of the Lab. */
export type LabRequest =
  /** This pack against the standard one: in sorties if only they can show the changes, and else in duels. */
  | { kind: 'packs'; pack: Pack }
  /** Duels on this map, with the heat map showing. */
  | { kind: 'map'; pack: Pack; map: string }
  /** A squad against another, or against the ready-made ones. */
  | { kind: 'rosters'; pack: Pack; rosters: [Entrant, Entrant | null] };

export const { useLabRequest, openLab } = createLabRequests<LabRequest>();
