import type { Pack } from '../../../engine/overcharge/pack/pack';
import { createLabRequests, type LabRequestOf } from '../../../store/lab/requests';
import type { Entrant } from '../trials/batch';

/** A squad plays another, or the ready-made ones. */
export type LabRequest = LabRequestOf<Pack, { rosters: [Entrant, Entrant | null] }>;

export const { useLabRequest, openLab } = createLabRequests<LabRequest>();
