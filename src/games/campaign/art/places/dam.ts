import { mech, TIDEWALL } from '../props/folk';
import { birds, cloud, distance, fir, land, ripples, sky } from '../props/nature';
import { crawler, house, lampPost } from '../props/town';
import { at, bar, each, hatch, ink, line, shadow, type Sketch } from '../sketch/marks';
import { arch, rect, times } from '../sketch/outlines';
import { AIR, PAPER, ROSE, SOOT, STEEL, STONE, WATER } from '../sketch/tints';

export const dam = (): Sketch => [
  sky(AIR),
  cloud(330, 22, 1),
  distance('#aebfc0', 'M0 40L110 16L230 44L380 30L470 10L600 40'),
  land(WATER, 'M-5 48'),
  ripples(50, 30),
  ink(STONE, rect(372, 34, 20, 46)),
  ink(ROSE, 'M368 34l14-14 14 14Z'),
  ink(SOOT, arch(382, 50, 3, 10)),
  hatch(rect(386, 34, 6, 40)),
  ink('#ebe5d3', 'M80 70Q290 104 530 60L400 205H210Z'),
  line(
    times(11, (i) => `M${116 + i * 38} ${86 - Math.abs(i - 4.5) ** 2 * 0.45}Q${160 + i * 29} 160 ${212 + i * 18} 205`) +
      'M110 112Q290 146 490 104M160 152Q300 178 450 146',
    0.4,
  ),
  hatch('M80 70l80 12Q190 160 250 205H210Z'),
  shadow('M80 70Q290 104 530 60l-8 12Q290 114 88 80Z'),
  bar(STEEL, 'M80 68Q290 102 530 58', 5),
  at(250, 81, 0.24, mech('escort', TIDEWALL)),
  at(200, 78, 0.3, crawler(house(3)), 3),
  at(312, 81, 0.4, lampPost()),
  at(440, 70, 0.4, lampPost()),
  ink(SOOT, arch(306, 152, 10, 18)),
  ink(PAPER, 'M298 146h16q2 30 14 56h-44q12-26 14-56Z'),
  line('M303 152l-5 40M309 156l4 38', 0.8, WATER),
  cloud(306, 203, 1.3),
  ink('#8b8f6c', 'M-5 44L70 52L104 80L128 124L176 150L226 205H-5ZM605 30L540 44L500 76L480 120L430 152L390 205H605Z'),
  hatch('M70 52L104 80L128 124L176 150L226 205H150L90 140ZM500 76L480 120L430 152L390 205H450L510 140Z'),
  each(4, (i) => [
    at(24 + i * 30, 96 + i * 36, 1 + i * 0.15, fir()),
    at(580 - i * 28, 80 + i * 40, 0.9 + i * 0.2, fir()),
  ]),
  birds(390, 104),
];
