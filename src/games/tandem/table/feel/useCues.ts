import { cueTrack } from '../../../../ui/feel/cueTrack';
import { tandem } from '../../files/game';
import { cuesOf } from './cues';

export const { cuesBetween, useLiveCues, useSounds } = cueTrack(tandem, cuesOf);
