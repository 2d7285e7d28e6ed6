import type { Pack } from '../../../engine/overcharge/pack/pack';
import { createLabRequests } from '../../../store/lab/requests';

/** What another screen may ask of the Lab. */
export type LabRequest =
  /** This pack against the standard one. */
  | { kind: 'packs'; pack: Pack }
  /** Duels on this map. */
  | { kind: 'map'; pack: Pack; map: string };

export const { useLabRequest, openLab } = createLabRequests<LabRequest>();
