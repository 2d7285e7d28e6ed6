import type { Cue, ShotLook } from './cues';
import { DICE_RATTLE, type Voice, voice } from '../../../../ui/table/SoundPlayer';

const SOUNDS: Record<Exclude<Cue['kind'], 'shot'> | ShotLook, Voice[]> = {
  step: [voice('sine', 110, 50, 0.09, 0.5), voice('noise', 500, 200, 0.05, 0.2)],
  dice: DICE_RATTLE,
  shell: [voice('noise', 1500, 200, 0.16, 0.9), voice('triangle', 170, 50, 0.12, 0.7)],
  beam: [voice('sawtooth', 1300, 260, 0.2, 0.18), voice('sine', 1900, 500, 0.16, 0.2)],
  lob: [voice('sine', 150, 70, 0.12, 0.9), voice('sine', 1400, 900, 0.2, 0.08, 0.05)],
  impact: [voice('square', 210, 90, 0.1, 0.25), voice('noise', 2200, 700, 0.12, 0.6)],
  wall: [voice('noise', 450, 130, 0.3, 1)],
  swing: [voice('noise', 350, 1700, 0.16, 0.5)],
  parry: [voice('triangle', 1240, 1210, 0.3, 0.3), voice('sine', 1870, 1840, 0.2, 0.2)],
  break: [
    voice('noise', 1800, 300, 0.25, 0.9),
    voice('triangle', 520, 480, 0.12, 0.35, 0.42),
    voice('triangle', 690, 640, 0.1, 0.2, 0.56),
  ],
  wreck: [voice('noise', 700, 60, 0.8, 1.2), voice('sine', 95, 32, 0.7, 1)],
  meltdown: [
    voice('sawtooth', 160, 1100, 0.5, 0.2),
    voice('noise', 1100, 45, 1.3, 1.4, 0.45),
    voice('sine', 80, 26, 1.2, 1, 0.45),
  ],
  blast: [voice('sine', 1500, 500, 0.4, 0.1), voice('noise', 900, 50, 1, 1.3, 0.35)],
  steam: [voice('noise', 5200, 2600, 0.5, 0.3)],
  lock: [voice('sine', 990, 990, 0.07, 0.3), voice('sine', 1480, 1480, 0.14, 0.3, 0.09)],
  score: [voice('triangle', 523, 523, 0.25, 0.3), voice('triangle', 784, 784, 0.4, 0.3, 0.13)],
};

export const soundOf = (cue: Cue): Voice[] => SOUNDS[cue.kind === 'shot' ? cue.look : cue.kind];
