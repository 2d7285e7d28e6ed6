import { person } from '../props/folk';
import { birds, cloud, distance, land, ripples, sky } from '../props/nature';
import { boxes } from '../props/town';
import { at, flat, hatch, ink, line, type Sketch } from '../sketch/marks';
import { arch, oval, strewn, times } from '../sketch/outlines';
import { AIR, EARTH, MOSS, PAPER, PINE, SOOT, STEEL, STONE, WATER, WOOD } from '../sketch/tints';

const headstone = (): Sketch => [
  ink(STONE, arch(0, 0, 8, 24)),
  hatch('M4 0v-23q4 2 4 7V0Z'),
  line('M-4-16h6M-4-12h7M-4-8h4'),
];
const grave = (): Sketch => [
  at(0, 0, 1, headstone()),
  ink(WOOD, 'M18 6q12-16 26 0Z'),
  ink(SOOT, 'M-8 4H8l22 13H8Z'),
  ink(EARTH, 'M-8 4H8v5H0Z'),
];

export const churchyard = (): Sketch => [
  sky(AIR),
  flat(PAPER, oval(410, 50, 22)),
  cloud(450, 62, 1.2, '#c3d2d2'),
  distance('#b4c4bc', 'M0 92Q140 60 300 88T600 76'),
  land(WATER, 'M-5 108'),
  ripples(112, 84),
  ink(MOSS, 'M-5 100Q220 92 380 118Q470 132 440 148Q510 166 450 182Q430 196 470 205H-5Z'),
  ink(STONE, 'M-5 92Q150 86 290 98v12Q150 100-5 106Z'),
  line(
    times(19, (i) => `M${i * 15} ${95 + (i % 2) * 3}h8`),
    0.4,
  ),
  line(strewn(36, 'l-1-4m3 4l1-4', [0, 122, 420, 76]), 0.6, PINE),
  ink(EARTH, 'M112 150q12-24 4-60h34q-8 36 8 60Z'),
  line('M128 146q4-24 0-46M142 146q-4-20 0-44'),
  ink(
    PINE,
    'M62 98q-30-8-12-32q-6-26 24-30q6-28 38-22q24-20 48 0q32-2 34 24q26 8 18 32q12 26-22 30q-20 10-40 0q-50 14-88-2Z',
  ),
  hatch('M62 98q100-4 132-60q26 8 18 32q12 26-22 30q-20 10-40 0q-50 14-88-2Z'),
  line(strewn(22, 'q4 4 8 0', [68, 30, 110, 52]), 0.6, MOSS),
  at(210, 122, 0.7, grave()),
  at(272, 122, 0.7, grave()),
  at(362, 130, 0.85, grave()),
  at(60, 166, 1.3, grave()),
  at(372, 168, 1.2, grave()),
  at(480, 140, 0.9, headstone(), 9),
  at(530, 172, 1.2, headstone(), -8),
  line('M466 141h28M514 173h34', 1.6, PAPER),
  at(238, 188, 1.25, boxes(4, 211)),
  at(326, 186, -1.8, person(6, 'hold', EARTH)),
  line('M307 148v28', 1.6),
  ink(STEEL, 'M302 174h10v9l-5 5-5-5Z'),
  birds(270, 30),
];
