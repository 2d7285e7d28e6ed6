import type { Pack } from '../../../engine/ironsprue/pack/pack';
import type { Fieldable } from '../bench/rosters';
import { createLabRequests, type LabRequestOf } from '../../../store/lab/requests';

/** With `fielded`, the mech in that place of each roster is in every team. */
export type LabRequest = LabRequestOf<Pack, { rosters: [Fieldable, Fieldable]; fielded?: number }>;

export const { useLabRequest, openLab } = createLabRequests<LabRequest>();
