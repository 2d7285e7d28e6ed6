import { mech, person } from '../props/folk';
import { birds, cloud, distance, grass, land, rock, sky, tree } from '../props/nature';
import { at, flat, type Sketch } from '../sketch/marks';
import { oval } from '../sketch/outlines';
import { BRICK, CREAM, MOSS, OCHRE, PEACH } from '../sketch/tints';

/** For a scene that names no place. */
export const countryside = (): Sketch => [
  sky(CREAM),
  flat(PEACH, oval(200, 70, 28)),
  cloud(240, 78, 1.1),
  cloud(450, 40, 1.3),
  distance('#c5cfc4', 'M0 110L110 76L210 108L340 70L470 106L600 84'),
  land(MOSS, 'M-5 136Q160 112 320 134T605 122'),
  land(OCHRE, 'M-5 168Q240 176 380 154T605 164'),
  grass(172, 26),
  at(130, 132, 0.8, tree(BRICK)),
  at(164, 130, 0.6, tree(OCHRE)),
  at(400, 162, 0.52, mech('escort')),
  at(346, 166, -0.7, person(3, 'point')),
  at(520, 190, 1.2, rock()),
  birds(270, 30),
];
