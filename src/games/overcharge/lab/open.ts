import type { Pack } from '../../../engine/overcharge/pack/pack';
import type { Squad } from '../../../engine/overcharge/pack/squad';
import { createLabRequests } from '../../../store/lab/requests';

type Entrant = Pick<Squad, 'name' | 'builds'>;

/** What another screen may ask of the Lab. */
export type LabRequest =
  /** This pack against the standard one. */
  | { kind: 'packs'; pack: Pack }
  /** Duels on this map. */
  | { kind: 'map'; pack: Pack; map: string }
  /** A squad against another, or against the ready-made ones. */
  | { kind: 'rosters'; pack: Pack; rosters: [Entrant, Entrant | null] };

export const { useLabRequest, openLab } = createLabRequests<LabRequest>();
