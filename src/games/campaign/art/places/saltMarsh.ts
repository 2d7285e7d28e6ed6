import { person } from '../props/folk';
import { birds, cloud, land, reeds, ripples, sky } from '../props/nature';
import { crawler, house, tower } from '../props/town';
import { at, each, flat, haze, ink, line, type Sketch } from '../sketch/marks';
import { oval } from '../sketch/outlines';
import { PAPER, ROSE, STONE } from '../sketch/tints';

export const saltMarsh = (): Sketch => [
  sky('#e6e4cf'),
  flat(PAPER, oval(190, 62, 26)),
  cloud(150, 78, 1.4, '#d3d6c4'),
  cloud(480, 40, 1.5, '#d3d6c4'),
  land('#b9d0c8', 'M-5 108'),
  line('M172 114h36M178 120h26M170 127h32', 2, PAPER),
  flat('#b8b27a', 'M0 110h130l-40 6H0ZM330 110h270v12l-190-4ZM0 134q90-8 140 4L0 150ZM480 140l120-8v26Z'),
  ripples(124, 74),
  ink(STONE, 'M268 108Q320 120 250 138Q170 160 150 205H290Q250 168 300 144Q346 118 274 108Z'),
  each(6, (i) =>
    at(
      [292, 316, 240, 296, 170, 280][i] ?? 0,
      [114, 130, 142, 152, 178, 196][i] ?? 0,
      0.3 + i * 0.2,
      [line('M0 0v-42', 1.5), ink(ROSE, 'M0-42l11 4-11 4Z')],
      i % 2 ? 4 : -5,
    ),
  ),
  haze('#e6e4cf', 35, at(276, 111, 0.26, crawler(tower()))),
  at(392, 184, 1.55, crawler(house(27)), 13),
  flat('#b9d0c8', 'M312 160q80-4 170 4v41H312Z'),
  ink('#9a9262', 'M312 162q20-8 44-2q30-4 56 3q40-6 72 5q-90 14-172-6Z'),
  line('M330 178h50m20 4h60m-110 6h40', 0.8, PAPER),
  at(420, 88, 0.85, person(4, 'wave')),
  line('M338 140Q280 156 232 148', 0.9),
  at(224, 168, 1.05, person(3, 'hold'), -12),
  each(5, (i) => [
    at(14 + i * 28, 204, 1.5 - (i % 3) * 0.25, reeds()),
    at(486 + i * 27, 205, -1 - (i % 3) * 0.3, reeds()),
  ]),
  birds(250, 36),
];
