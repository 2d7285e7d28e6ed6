import type { Pack } from '../../../engine/ironsprue/pack/pack';
import type { Fieldable } from '../bench/rosters';
import { createLabRequests } from '../../../store/lab/requests';

/** What another screen may ask of the Lab. */
export type LabRequest =
  /** This pack against the standard one, on paired seeds. */
  | { kind: 'packs'; pack: Pack }
  /** This pack's kits on one of its maps, named by its ID, with the heat map showing. */
  | { kind: 'map'; pack: Pack; map: string }
  /** With `fielded`, the mech in that place of each roster is in every team. */
  | { kind: 'rosters'; pack: Pack; rosters: [Fieldable, Fieldable]; fielded?: number };

export const { useLabRequest, openLab } = createLabRequests<LabRequest>();
