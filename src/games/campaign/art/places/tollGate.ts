import { person, reeve } from '../props/folk';
import { fire, land, pebbles, sky } from '../props/nature';
import { crawler, house } from '../props/town';
import { chain, girder, heap, sign, stack, wheel } from '../props/works';
import { at, each, flat, haze, ink, line, type Sketch } from '../sketch/marks';
import { oval, rect, times } from '../sketch/outlines';
import { BRICK, PAPER, PEACH, ROSE, SLATE, SOOT, STEEL, WOOD } from '../sketch/tints';

export const tollGate = (): Sketch => [
  sky(PEACH),
  haze(
    PEACH,
    45,
    at(70, 150, 1.4, heap(SLATE)),
    at(520, 150, 1.6, heap(SLATE)),
    at(130, 140, 1.3, stack()),
    at(330, 150, 0.8, stack()),
    at(480, 130, 1.1, stack()),
  ),
  each(
    15,
    (i) =>
      (i < 5 || i > 9) &&
      at(
        i * 40 + 20,
        166,
        1,
        [
          ink([BRICK, SLATE, WOOD, STEEL][i % 4] ?? BRICK, rect(-22, -46 - (i % 3) * 8, 44, 66)),
          line(
            times(5, (rib) => `M${rib * 8 - 16}-42V0`),
            0.4,
          ),
        ],
        (i % 3) * 2 - 2,
      ),
  ),
  land('#a89a86', 'M-5 164'),
  pebbles(170, 28),
  each(2, (side) =>
    at(196 + side * 208, 168, 1, [
      ink(SOOT, 'M-20 0l5-134h30L20 0Z'),
      ink(BRICK, 'M-16-40l30-4 2 26-33 3ZM-13-110h20v30h-21Z'),
      line(
        times(10, (i) => `M-11 ${-8 - i * 13}h.1m22 0h.1`),
        1.6,
        STEEL,
      ),
      at(0, -136, 0.7, fire()),
    ]),
  ),
  at(180, 42, 1, girder(20, BRICK)),
  ink(SOOT, oval(300, 40, 30)),
  ink(PAPER, oval(300, 40, 25)),
  flat(ROSE, 'M300 40l14-20a24 24 0 0 1 10 22Z', 0.5),
  each(9, (i) => at(300, 40, 1, line('M0-24v5', 0.9), i * 28 - 112)),
  line('M296 43l22-13', 2),
  chain('M230 54V166M370 54V166'),
  at(296, 166, 1.1, crawler(house(41))),
  ink(STEEL, rect(222, 166, 156, 8)),
  line(
    times(12, (i) => `M${227 + i * 13} 173l5-6`),
    2,
  ),
  at(404, 108, 1.3, sign('TOLL', 30), -5),
  at(440, 188, -1.3, person(9, 'point')),
  at(170, 190, 1.25, reeve('hold')),
  at(520, 196, 1, wheel(15, BRICK)),
];
