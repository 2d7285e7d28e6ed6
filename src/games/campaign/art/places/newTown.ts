import { TIDEWALL } from '../props/folk';
import { land, sky } from '../props/nature';
import { flats, lampPost } from '../props/town';
import { fence, sign } from '../props/works';
import { at, each, flat, haze, ink, line, type Sketch } from '../sketch/marks';
import { rect } from '../sketch/outlines';
import { PAPER, STEEL } from '../sketch/tints';

export const newTown = (): Sketch => [
  sky('#c4cfdb'),
  flat('#e4dfdc', rect(0, 84, 600, 60)),
  land('#c2c5c4', 'M-5 128'),
  ink(STEEL, 'M292 128h16L420 205H180Z'),
  line('M300 134v5m0 6v9m0 8v14m0 10v16', 1.6, PAPER),
  each(4, (i) =>
    each(2, (side) =>
      at(
        300,
        0,
        side ? -1 : 1,
        haze(
          '#c4cfdb',
          45 - i * 15,
          at(-34 - i * i * 14 - i * 32, 130 + i * i * 2 + i * 5, 0.34 + i * i * 0.05 + i * 0.24, flats(0)),
          at(-18 - i * i * 7 - i * 14, 133 + i * i * 3 + i * 6, 0.3 + i * 0.28, lampPost()),
        ),
      ),
    ),
  ),
  fence(204, 40),
  at(300, 190, 1.5, sign('WELCOME HOME', 74, TIDEWALL), -2),
];
