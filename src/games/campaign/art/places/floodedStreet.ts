import { person } from '../props/folk';
import { cloud, distance, glow, land, ripples, sky } from '../props/nature';
import { house, lampPost } from '../props/town';
import { at, bar, dusk, flat, ink, line, shadow, type Sketch } from '../sketch/marks';
import { oval, rect } from '../sketch/outlines';
import { AIR, CREAM, INK, LAMP, PEACH, SLATE, WATER, WOOD } from '../sketch/tints';

export const floodedStreet = (): Sketch => [
  sky('#8d87a8'),
  flat('#d9a5a0', rect(0, 70, 600, 70)),
  flat(PEACH, rect(0, 98, 600, 40)),
  cloud(470, 52, 1.3, '#d9a5a0'),
  cloud(70, 40, 1, '#a893ae'),
  flat(CREAM, oval(372, 34, 11)),
  dusk(
    42,
    distance(SLATE, 'M0 84Q140 70 290 114Q440 84 600 90'),
    land(WATER, 'M-5 122'),
    at(338, 138, 0.6, house(9)),
    at(270, 144, 0.8, house(23)),
    land(WATER, 'M-5 128'),
    at(450, 172, 1.5, house(31)),
    at(560, 186, 1.9, house(6)),
    land(WATER, 'M-5 142'),
    at(196, 214, 3, house(14)),
    at(30, 196, 2, house(2)),
    land(WATER, 'M-5 152'),
    shadow('M100 153h196l-20 14h-40l-10 16h-96ZM400 153h200v16H430Z'),
    ripples(156, 44, AIR),
  ),
  glow(148, 115, 34),
  ink(LAMP, rect(137, 102, 22, 25)),
  flat(INK, `${oval(150, 114, 3.5)}M143 127q1-9 7-9t7 9Z`),
  line('M138 160h22M142 166h16M136 172h18M144 179h10', 1.8, LAMP),
  at(420, 200, 1.5, lampPost()),
  dusk(42, flat(WATER, rect(410, 174, 20, 30))),
  line('M411 174h18', 0.8, AIR),
  line('M415 181h10M417 187h7', 1.4, LAMP),
  dusk(
    25,
    at(322, 188, -1.3, person(1, 'point')),
    at(352, 190, -1.2, person(6, 'hold')),
    ink(WOOD, 'M286 168q40 10 90 3l-5 19h-64q-14-6-21-22Z'),
    line('M294 178q36 7 79 2'),
    bar(CREAM, 'M340 167l32 28', 1.4),
  ),
  line('M292 191h92', 1, AIR),
];
