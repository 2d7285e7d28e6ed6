import { cueTrack } from '../../../../ui/feel/cueTrack';
import { overcharge } from '../../files/game';
import { cuesOf } from './cues';

export const { cuesBetween, useLiveCues, useSounds } = cueTrack(overcharge, cuesOf);
