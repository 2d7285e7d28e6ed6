import type { Pack } from '../../../../engine/overcharge/pack/pack';
import { DICE_RATTLE, type Voice, voice } from '../../../../ui/table/SoundPlayer';
import { HEX_DWELL } from '../../words/dwell';
import type { Cue } from './cues';
import { type Look, lookOf } from './looks';

/** A foot coming down. The larger the machine, the lower and the longer. */
function footfall(size: number, after = 0): Voice[] {
  if (size === 0) return [voice('noise', 1500, 900, 0.03, 0.25, after)];
  const hertz = 125 - 20 * size;
  return [
    voice('sine', hertz, hertz / 2, 0.07 + 0.05 * size, 0.35 + 0.2 * size, after),
    voice('square', 5 * hertz, 3 * hertz, 0.025, 0.05, after),
  ];
}

const rumble = (seconds: number, after = 0): Voice[] => [
  voice('noise', 700, 40, seconds, 1.2, after),
  voice('triangle', 62, 24, seconds, 1, after),
];
const clank = (hertz: number, after = 0): Voice => voice('square', hertz, 0.7 * hertz, 0.05, 0.18, after);
const chime = (notes: number[], gap: number): Voice[] =>
  notes.map((hertz, note) => voice('sine', hertz, hertz, 2.5 * gap, 0.3, note * gap));

const WEAPONS: Record<Look, Voice[]> = {
  blade: [voice('noise', 1400, 4800, 0.14, 0.5), voice('triangle', 1900, 1700, 0.2, 0.12, 0.1)],
  fist: [voice('noise', 2400, 500, 0.1, 0.5), clank(120, 0.12), ...footfall(3, 0.12)],
  thrown: [0, 0.08, 0.16].map((after) => voice('noise', 600, 1500, 0.07, 0.45, after)),
  gun: [0, 0.05, 0.1, 0.15].map((after) => voice('noise', 1400, 350, 0.05, 0.8, after)),
  cannon: [voice('noise', 2400, 300, 0.08, 1.2), ...rumble(0.35)],
  laser: [voice('sawtooth', 2600, 700, 0.18, 0.12), voice('sine', 1300, 350, 0.18, 0.2)],
  lance: [voice('sawtooth', 110, 116, 0.42, 0.3), voice('sine', 880, 1760, 0.42, 0.2)],
  rocket: [clank(90), voice('noise', 350, 2800, 0.28, 0.7)],
  rail: [voice('sine', 300, 3200, 0.1, 0.2), voice('noise', 5200, 500, 0.16, 1.2, 0.1)],
  arc: [0, 0.05, 0.11, 0.15, 0.22].map((after) => voice('sawtooth', 95 + 400 * after, 60, 0.05, 0.4, after)),
  flame: [voice('noise', 220, 1100, 0.55, 1.2)],
  spray: [voice('noise', 2800, 200, 0.22, 1.3), ...footfall(2)],
};

const SOUNDS: Record<Exclude<Cue['kind'], 'attack' | 'walk' | 'drop' | 'fall'>, Voice[]> = {
  dice: DICE_RATTLE,
  note: [],
  score: chime([392, 523, 784], 0.09),
  door: [voice('noise', 240, 420, 0.22, 0.5), clank(140, 0.22)],
  terminal: chime([988, 1319, 988, 1568], 0.05),
  works: rumble(0.6),
  fly: [voice('noise', 300, 1700, 0.5, 0.8), voice('sawtooth', 70, 130, 0.45, 0.12)],
  slide: [voice('noise', 900, 140, 0.32, 0.9), voice('sawtooth', 210, 80, 0.3, 0.1)],
  hop: [voice('noise', 4000, 2200, 0.14, 0.3), ...footfall(0, 0.25)],
  mount: [clank(330), clank(220, 0.1), voice('sine', 140, 420, 0.25, 0.2, 0.12)],
  eject: [voice('noise', 1800, 500, 0.08, 1), voice('sine', 400, 1900, 0.3, 0.18, 0.04)],
  aim: [clank(700), clank(900, 0.06)],
  tech: [1760, 1175, 2093, 1397, 2349].map((hertz, note) => voice('square', hertz, hertz, 0.035, 0.07, 0.05 * note)),
  rodeo: [...DICE_RATTLE, clank(260, 0.15), clank(310, 0.3), clank(240, 0.45)],
  teleport: [voice('sine', 180, 2800, 0.18, 0.3), voice('sine', 2800, 140, 0.22, 0.3, 0.2)],
  harm: [clank(130), voice('noise', 1200, 260, 0.2, 0.9)],
  glance: [voice('triangle', 2700, 1500, 0.14, 0.2)],
  dodge: [voice('noise', 900, 3600, 0.16, 0.45)],
  trauma: [voice('sawtooth', 620, 90, 0.28, 0.35), clank(520, 0.38), clank(430, 0.5), clank(470, 0.56)],
  meltdown: [voice('sawtooth', 220, 1500, 0.2, 0.2), ...rumble(1.3, 0.15), ...rumble(0.7, 0.35)],
  surge: [voice('sawtooth', 70, 560, 0.32, 0.3), voice('square', 140, 1120, 0.32, 0.08)],
  shield: [clank(180), clank(150, 0.09)],
  powerDown: [voice('sawtooth', 380, 35, 0.5, 0.22)],
  powerUp: [voice('sawtooth', 35, 380, 0.45, 0.22)],
  reload: [clank(480), clank(320, 0.11)],
  wreck: [...rumble(0.75), clank(200, 0.4)],
  scorch: [voice('noise', 5200, 2600, 0.3, 0.4)],
  collapse: footfall(2),
  mend: chime([587, 740, 880], 0.06),
  find: chime([784, 1047], 0.08),
  leave: chime([523, 659, 1047], 0.07),
  vent: [voice('noise', 6200, 1800, 0.6, 0.45)],
};

const MOST_STEPS = 6;

export function soundOf(pack: Pack, cue: Cue): Voice[] {
  switch (cue.kind) {
    case 'attack':
      return WEAPONS[lookOf(pack, cue)];
    case 'walk':
      return cue.way.slice(1, 1 + MOST_STEPS).flatMap(({ size }, step) => footfall(size, (step * HEX_DWELL) / 1000));
    case 'drop':
      return footfall(cue.to.size);
    case 'fall':
      return [voice('sine', 900, 300, 0.12, 0.12), ...footfall(cue.to.size + 1, 0.1)];
    default:
      return SOUNDS[cue.kind];
  }
}
