import { createContext, useContext } from 'react';
import type { Aim } from '../../../engine/core/aims';
import { present } from '../../../engine/core/inconsistency';
import type { FigureGroup, FigureRow } from '../../../sim/figures';
import type { AimedPack, AimEdit } from '../../../store/lab/aims';

/** What a run has measured under the pack that is being looked at. */
export interface Measured {
  groups: FigureGroup[];
  rows: FigureRow[];
  /** The run's way to play, if its game has several. */
  mode?: string;
}

export interface AimsInView {
  pack: AimedPack;
  aims: Aim[];
  /** Every figure that the pack can have an aim on. */
  known: FigureGroup[];
  measured?: Measured;
  /** Opens the form for this aim, or for a new one. */
  open: (figure: string, aim?: Aim) => void;
  edit: (edit: AimEdit) => void;
}

export const AimsContext = createContext<AimsInView | null>(null);

export const useAims = (): AimsInView => present(useContext(AimsContext), 'aims');

export const useMeasured = (): Measured => present(useAims().measured, 'run');
