import { crowd, person } from '../props/folk';
import { glow, land, stars } from '../props/nature';
import { bell, flats, oven, washing } from '../props/town';
import { festoon } from '../props/works';
import { at, dusk, each, flat, ink, line, type Sketch } from '../sketch/marks';
import { rect, times } from '../sketch/outlines';
import { LAMP, ROSE, STEEL } from '../sketch/tints';

export const litFlats = (): Sketch => [
  stars(),
  flat('#6d5a80', rect(0, 104, 600, 70), 0.7),
  dusk(
    55,
    each(5, (i) => at(40 + i * 130, 168, 0.85, flats(0.5 + i * 0.05))),
    land(STEEL, 'M-5 166'),
  ),
  glow(300, 184, 180, 20),
  dusk(34, at(130, 178, 1.5, flats(0.8)), at(470, 178, -1.5, flats(0.7)), at(294, 176, 1.8, flats(0.9))),
  dusk(
    12,
    at(178, 78, 1, washing()),
    at(366, 102, 0.95, washing()),
    ink(LAMP, rect(268, 52, 52, 48)),
    line('M276 100V58h36v42', 2.4),
    at(294, 90, 1.15, bell()),
    at(326, 104, -0.95, person(2, 'wave')),
    ink(ROSE, rect(254, 102, 84, 5)),
    line(`M255 90h82${times(11, (i) => `M${256 + i * 8} 90v12`)}`, 0.9),
    at(200, 126, 1, festoon()),
    at(214, 192, 1, crowd(4, 3, 'wave')),
    at(390, 192, -1, crowd(4, 14, 'point')),
    at(540, 194, 0.8, oven()),
  ),
];
