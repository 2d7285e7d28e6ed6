import { scatter } from '../../../../ui/board/scatter';
import { featuresOf } from '../../../../ui/ink/features';
import type { Look } from '../../../ironsprue/art/look';
import { at, each, flat, ink, line, shadow, type Sketch } from '../sketch/marks';
import { oval } from '../sketch/outlines';
import { BRICK, CREAM, EARTH, INK, LAMP, OCHRE, PINE, ROSE, SLATE, SOOT } from '../sketch/tints';

const CLOTHES = [ROSE, SLATE, OCHRE, PINE, BRICK, CREAM, EARTH];
const ARMS = {
  idle: 'M1-22l2 10',
  wave: 'M2-22l6-3 2-7',
  point: 'M2-22l11-3',
  hold: 'M1-22l3 6 6-2',
};

/** Someone 32 tall who faces right. The number chooses their looks. */
export function person(number: number, pose: keyof typeof ARMS = 'idle', coat?: string): Sketch {
  const { skin, hairColour } = featuresOf(number);
  const cloth = coat ?? CLOTHES[number % CLOTHES.length] ?? ROSE;
  const hat = number % 3 === 0;
  return [
    shadow(oval(0, 0, 7, 1.2)),
    line('M-2-10l-.6 9.4h1.6M2-10l.6 9.4h2', 2),
    ink(cloth, number % 2 ? 'M-5.5-7l1.5-14q4-6 8 0l1.5 14Z' : 'M-4.5-11v-10q4.5-6 9 0v10Z'),
    ink(skin[0], oval(0.5, -28, 3.4)),
    ink(
      hat ? SOOT : hairColour,
      hat ? 'M-3.4-29q0-4 4-4t3.4 3l2.5 1Z' : 'M-2.5-26q-2.5-6 3-6q3 0 3.4 2.4q-4-.4-4.4 3Z',
    ),
    line('M2.2-27.8h.1', 0.9),
    line(ARMS[pose], 3),
    line(ARMS[pose], 1.7, cloth),
  ];
}

export const reeve = (pose?: keyof typeof ARMS): Sketch => person(89, pose, '#7d8f6b');

/** People side by side, 13 apart. */
export const crowd = (count: number, first: number, pose?: keyof typeof ARMS): Sketch =>
  each(count, (i) =>
    at(
      i * 13 + scatter(i, first) * 4,
      i % 2,
      0.8 + scatter(i, first + 1) * 0.25,
      person(first + i, i % 3 ? 'idle' : pose),
    ),
  );

const parts = (
  chassis: string,
  head: string,
  arm: string,
  legs: string,
  back: string,
  rightHand: string | null,
  leftHand: string | null = null,
): Look => ({
  chassis,
  head,
  rightArm: arm,
  leftArm: arm,
  legs,
  back,
  rightHand,
  leftHand,
  twoHanded: false,
});
const LOOKS = {
  escort: parts('lancer', 'visor', 'trooper', 'strider', 'mast', 'rifle'),
  heavy: parts('keep', 'bunker', 'hauler', 'pillar', 'rack', 'maul', 'tower'),
  scout: parts('skiff', 'scope', 'duelist', 'sprinter', 'fins', 'pistol', 'sword'),
};

/** One of Ironsprue's mechs, about 170 tall. */
export const mech = (look: keyof typeof LOOKS, colour = ROSE): Sketch => ({ kind: 'mech', look: LOOKS[look], colour });

export const TIDEWALL = '#1a6cb2';

export const cat = (): Sketch => [
  flat(INK, 'M-5 0q-2-8 3-10l-1-7 3 2h2l3-2v6q-1 2-2 2q2 4 1 9Z'),
  line('M-4-1q-8 0-6-8', 1.4),
  line('M1-12.5h.1M3.4-12.5h.1', 0.9, LAMP),
];
