import type { Pack } from '../../../../engine/tandem/pack/pack';
import { DICE_RATTLE, type Voice, voice } from '../../../../ui/table/SoundPlayer';
import type { Cue } from './cues';
import { isStrike, type Look, lookOf } from './looks';

const thud = (after: number, gain = 0.6): Voice => voice('sine', 85, 42, 0.11, gain, after);
const beep = (hertz: number, after: number, gain = 0.2): Voice => voice('square', hertz, hertz, 0.06, gain / 2, after);
const boom = (after: number): Voice[] => [
  voice('noise', 520, 50, 0.6, 1.1, after),
  voice('sine', 70, 28, 0.55, 0.9, after),
];

const WEAPONS: Record<Look, Voice[]> = {
  blade: [voice('sawtooth', 140, 420, 0.2, 0.2), voice('noise', 900, 3200, 0.18, 0.4)],
  fist: [voice('noise', 260, 900, 0.14, 0.5), thud(0.14, 0.9)],
  whip: [voice('noise', 700, 5200, 0.12, 0.5), ...[0.12, 0.16, 0.2].map((after) => beep(110, after, 0.5))],
  gun: [0, 0.06, 0.12, 0.18].map((after) => voice('noise', 1900, 500, 0.045, 0.8, after)),
  laser: [voice('sine', 2100, 1500, 0.24, 0.22), voice('triangle', 1050, 760, 0.24, 0.16)],
  plasma: [voice('sawtooth', 90, 330, 0.08, 0.3), voice('sine', 620, 110, 0.26, 0.6, 0.06)],
  rocket: [thud(0), voice('noise', 500, 2400, 0.3, 0.6)],
  rail: [voice('noise', 4200, 900, 0.07, 1.1), voice('triangle', 2400, 180, 0.3, 0.25)],
  cable: [thud(0), voice('triangle', 280, 900, 0.24, 0.25)],
};

const RADIO = [beep(1320, 0), beep(1320, 0.1), beep(1760, 0.2)];
const GRAZE = [voice('triangle', 2300, 1250, 0.16, 0.22), voice('noise', 3400, 2200, 0.05, 0.3)];

const SOUNDS: Record<Exclude<Cue['kind'], 'attack' | 'walk'>, Voice[]> = {
  dice: DICE_RATTLE,
  note: [],
  declared: [beep(660, 0), beep(880, 0.08)],
  score: [440, 554, 659].map((hertz, note) => voice('triangle', hertz, hertz, 0.3, 0.28, note * 0.1)),
  leap: [voice('noise', 1500, 400, 0.2, 0.4), thud(0.3, 1.1)],
  slide: [voice('noise', 380, 160, 0.2, 0.7)],
  aim: [voice('sine', 520, 780, 0.1, 0.12)],
  grab: [...DICE_RATTLE, thud(0.1), voice('square', 160, 110, 0.08, 0.2, 0.1)],
  scan: [voice('sine', 1180, 1160, 0.45, 0.25), voice('sine', 1180, 1160, 0.3, 0.08, 0.25)],
  harm: [voice('square', 150, 60, 0.14, 0.3), voice('noise', 1500, 350, 0.18, 0.8)],
  misfire: [beep(180, 0, 0.4), voice('noise', 1200, 300, 0.3, 0.3, 0.07)],
  shield: [voice('sine', 220, 660, 0.3, 0.35), voice('sine', 226, 672, 0.3, 0.25)],
  mend: [0, 0.07, 0.14].map((after, note) => voice('triangle', 700 + 140 * note, 760 + 140 * note, 0.08, 0.2, after)),
  liftOff: [voice('noise', 250, 2100, 0.45, 0.7)],
  fade: [voice('sine', 1500, 300, 0.4, 0.14)],
  find: [voice('triangle', 880, 880, 0.1, 0.25), voice('triangle', 1175, 1175, 0.2, 0.25, 0.09)],
  drop: [thud(0)],
  place: [thud(0), thud(0.08), thud(0.16)],
  pop: [voice('noise', 1300, 200, 0.25, 0.9)],
  wreck: [...boom(0), voice('noise', 2600, 900, 0.12, 0.3, 0.35), voice('sine', 300, 1400, 0.3, 0.1, 0.1)],
  call: RADIO,
  strike: [voice('sine', 1700, 600, 0.22, 0.15), ...boom(0.2), ...boom(0.36)],
  blast: boom(0),
  smoke: [voice('noise', 3000, 700, 0.8, 0.4)],
  fire: [voice('noise', 180, 900, 0.6, 1), thud(0)],
  douse: [voice('noise', 6000, 3500, 0.4, 0.3)],
};

export function soundOf(pack: Pack, cue: Cue): Voice[] {
  if (cue.kind === 'attack') return WEAPONS[lookOf(pack, cue.weapon)];
  if (cue.kind === 'walk') return cue.route.slice(0, 5).map((_, step) => thud(step * 0.1, step % 2 === 0 ? 0.5 : 0.35));
  if (cue.kind === 'harm' && cue.cause === 'graze') return GRAZE;
  return cue.kind === 'strike' && !isStrike(pack, cue.order) ? RADIO : SOUNDS[cue.kind];
}
