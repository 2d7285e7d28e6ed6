import { person } from '../props/folk';
import { glow, sky } from '../props/nature';
import { boxes } from '../props/town';
import { pendant } from '../props/works';
import { at, bar, dusk, each, flat, ink, line, type Sketch } from '../sketch/marks';
import { arch, oval, rect, strewn } from '../sketch/outlines';
import { AIR, BRICK, LAMP, ROSE, SOOT, STEEL, STONE, WATER } from '../sketch/tints';

export const damGallery = (): Sketch => [
  sky(SOOT),
  each(6, (i) =>
    dusk(18 + i * 13, ink(i % 2 ? STEEL : STONE, arch(330, 112 + 100 * 0.68 ** i, 300 * 0.68 ** i, 330 * 0.68 ** i))),
  ),
  dusk(
    50,
    ink(STEEL, 'M286 127h88L630 212H30Z'),
    flat(WATER, oval(350, 172, 60, 6) + oval(320, 146, 24, 2)),
    bar(BRICK, 'M605 70L372 106M605 88L372 110', 3),
  ),
  ink(LAMP, arch(330, 127, 9, 26)),
  at(330, 127, 0.6, dusk(85, person(6))),
  line('M326 134h10M322 146h14M330 170h22M326 175h16', 1.3, LAMP),
  at(330, -4, 1, pendant(14)),
  at(330, 46, 0.45, pendant(12)),
  dusk(45, at(272, 146, 0.55, boxes(3, 90))),
  glow(190, 150, 100, 60),
  dusk(12, at(180, 188, 1.5, boxes(4, 211))),
  dusk(25, at(434, 164, 0.9, boxes(3, 140))),
  line('M182 120q40 0 56 50t150 18M214 160q10 36 80 34t94-4M420 146q-36 14-24 40M276 136q10 40 112 50', 1.4, ROSE),
  ink(ROSE, rect(386, 176, 24, 20)),
  line('M398 176v-14m-9 0h18', 2.4),
  line(strewn(16, 'v4', [230, 20, 250, 120]), 0.9, AIR),
  line(oval(372, 172, 9, 1.6), 0.5, AIR),
];
