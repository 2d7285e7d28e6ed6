import { crowd, mech, person } from '../props/folk';
import { land, pebbles, sky } from '../props/nature';
import { heap, stack, wagon } from '../props/works';
import { at, bar, dusk, each, flat, haze, ink, line, shadow, type Sketch } from '../sketch/marks';
import { oval, rect } from '../sketch/outlines';
import { FIRE, LAMP, PAPER, ROSE, SLATE, SOOT } from '../sketch/tints';

export const slagYard = (): Sketch => [
  sky('#b9705f'),
  flat('#e19a68', rect(0, 56, 600, 90)),
  haze('#e19a68', 30, at(300, 120, 0.9, stack()), at(274, 120, 0.7, stack())),
  dusk(35, at(110, 126, 1.7, heap(SLATE)), at(490, 126, 1.85, heap(SLATE)), at(280, 126, 0.7, heap(SLATE))),
  line('M104 22l-8 30 14 22-10 44M488 14l10 36-12 26 14 42', 2.2, FIRE),
  dusk(
    25,
    land('#8f8078', 'M-5 124'),
    each(6, (i) => at(40 + i * 104, 130, 0.85, [at(-28, -14, 0.9, crowd(5, i * 5, 'wave')), wagon()])),
    ink('#b5a08a', oval(300, 170, 220, 30)),
    pebbles(144, 52),
  ),
  each(2, (side) =>
    at(side * 600, 0, side ? -1 : 1, [
      bar(FIRE, 'M-5 146q60 0 62 18t70 28l40 14', 5),
      line('M-5 146q60 0 62 18t70 28l40 14', 1.6, LAMP),
    ]),
  ),
  shadow(oval(216, 180, 50, 5) + oval(390, 182, 56, 5)),
  at(214, 180, 0.72, mech('scout'), 5),
  at(390, 182, 0.78, mech('heavy', SOOT), -3),
  at(300, 164, 0.8, [person(9, 'wave', PAPER), ink(ROSE, 'M10-30v-14l12 4-12 5')]),
];
