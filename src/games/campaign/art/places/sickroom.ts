import { featuresOf } from '../../../../ui/ink/features';
import { person } from '../props/folk';
import { casement, mug, room, table } from '../props/works';
import { at, each, flat, ink, lettering, line, shadow, type Sketch } from '../sketch/marks';
import { oval, rect, times } from '../sketch/outlines';
import { AIR, CREAM, MOSS, PAPER, PINE, ROSE, SLATE, WATER, WOOD } from '../sketch/tints';

const cot = (number: number): Sketch => [
  shadow(oval(0, 0, 40, 3)),
  line('M-34 0v-32M34 0v-24M-34-9h68', 2),
  ink(PAPER, `${rect(-33, -16, 66, 6)}${oval(-24, -19, 9, 4)}`),
  ink(featuresOf(number).skin[0], oval(-22, -24, 4.5)),
  ink(featuresOf(number).hairColour, 'M-25-20q-5-7 2-9q-2 4-2 9Z'),
  ink(number % 2 ? ROSE : SLATE, 'M-17-8v-15q14-4 26 1q10 2 16-3q7 2 8 17Z'),
  ink(PAPER, 'M-17-8v-15l6-1v16Z'),
  line('M22-22v14M26-23v15', 0.7, CREAM),
];

export const sickroom = (): Sketch => [
  room('#d6e0c8', '#c9a878', 128),
  ink(PINE, rect(-5, 118, 610, 10)),
  at(90, 96, 1.25, casement(AIR)),
  at(520, 96, 1.25, casement(AIR)),
  flat(PAPER, 'M64 28h52L280 200H130Z', 0.25),
  ink(WOOD, rect(190, 24, 150, 76)),
  ink('#35493f', rect(195, 29, 140, 66)),
  lettering(CREAM, 'Aa Bb Cc Dd', 244, 47, 14),
  line(
    times(7, (i) => `M${206 + (i % 4) * 30} ${56 + Math.floor(i / 4) * 19}v12m5-12v12m5-12v12m5-12v12m-18-2l21-8`),
    0.8,
    PAPER,
  ),
  ink(CREAM, rect(376, 30, 66, 52)),
  flat(MOSS, 'M382 38q20-6 26 8t26 4v26h-52Z'),
  line('M392 38q0 20 20 24t10 14', 1.6, WATER),
  line('M372 30h74M409 20l-20 10m20-10l20 10M446 30q7 0 6 8', 1.4),
  each(5, (i) => at(70 + i * 112, 144, 1, cot(i + 2))),
  at(322, 186, 2.3, person(11, 'hold', PAPER)),
  at(170, 194, 1.75, cot(9)),
  at(420, 194, -1.75, cot(14)),
  ink(AIR, 'M446 39h12v18l-6 5-6-5Z'),
  flat(WATER, 'M447 47h10v10l-5 4-5-4Z'),
  line('M452 62q6 50-10 92', 0.9),
  at(550, 196, 1.2, [table(20), at(0, -26, 1.2, mug())]),
];
