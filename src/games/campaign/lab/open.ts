import type { Pack } from '../../../engine/campaign/pack/pack';
import { createLabRequests } from '../../../store/lab/requests';

/** One of a pack's operations, by default its first: alone, or with `packs` against the standard pack. */
export interface LabRequest {
  kind: 'balance' | 'packs';
  pack: Pack;
  operation?: string;
}

export const { useLabRequest, openLab } = createLabRequests<LabRequest>();
