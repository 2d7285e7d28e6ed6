import { crowd, mech, person } from '../props/folk';
import { birds, cloud, distance, fire, land, sky, smoke, tree } from '../props/nature';
import { wheel } from '../props/works';
import { at, bar, each, flat, haze, ink, line, type Sketch } from '../sketch/marks';
import { arch, rect, strewn, times } from '../sketch/outlines';
import { BRICK, CREAM, EARTH, OCHRE, ROSE, SLATE, SOOT, STEEL, WOOD } from '../sketch/tints';

export const wreck = (): Sketch => [
  sky('#e3dccb'),
  cloud(120, 44, 1.3),
  distance('#bfc3a8', 'M0 100Q160 70 330 100T600 86'),
  haze(
    '#e3dccb',
    40,
    each(4, (i) => at(450 + i * 40, 120, 0.7, tree(BRICK))),
  ),
  land(OCHRE, 'M-5 118'),
  line(
    times(17, (i) => `M${i * 40 - 20} 119l${(i - 8) * 34} 86`),
    0.5,
    WOOD,
  ),
  smoke(330, 84, 2.4, SLATE),
  flat(EARTH, 'M0 146L200 150l40 26L0 176Z', 0.45),
  at(246, 252, 1.45, mech('escort', '#8d7f86'), 24),
  at(364, 84, 0.8, fire()),
  land(WOOD, 'M-5 200Q120 196 170 164q30-14 60-6q40-12 80 0q50-6 80 8Q440 196 605 198'),
  line(strewn(22, 'q3-3 6 0', [180, 168, 210, 28])),
  at(
    312,
    104,
    1,
    [ink(SOOT, rect(-13, -12, 26, 24)), ink(STEEL, 'M13-12l20-8v26l-20 6Z'), ink(ROSE, arch(0, 12, 6, 17))],
    24,
  ),
  bar(CREAM, `M290 182l8-66M302 184l8-64${times(6, (i) => `M${292 + i * 1.2} ${174 - i * 10}l11 2`)}`, 1.2),
  at(266, 192, 1.15, person(3, 'point')),
  at(324, 192, -1.15, person(8, 'hold')),
  at(470, 176, -0.9, crowd(2, 4)),
  at(120, 184, 1, wheel(8, STEEL)),
  birds(150, 56),
];
