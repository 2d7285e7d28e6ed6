import type { Pack } from '../../../engine/tandem/pack/pack';
import { createLabRequests, type LabRequestOf } from '../../../store/lab/requests';
import type { Entrant } from '../trials/batch';

/** A roster plays another, or dealt crews. */
export type LabRequest = LabRequestOf<Pack, { level: number; rosters: [Entrant, Entrant | null] }>;

export const { useLabRequest, openLab } = createLabRequests<LabRequest>();
