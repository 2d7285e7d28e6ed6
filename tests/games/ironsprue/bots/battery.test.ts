import { expect, test } from 'vitest';
import { shotChance } from '../../../../src/engine/ironsprue/odds/chances';
import { planAttack } from '../../../../src/engine/ironsprue/shot/plan';
import { Battery } from '../../../../src/games/ironsprue/bots/veteran/battery';
import { WEIGHTS } from '../../../../src/games/ironsprue/bots/veteran/weights';
import { judging } from '../../../../src/games/ironsprue/bots/veteran/worth';
import { type Setup, skirmish } from '../../../support/skirmish';

/** The engine's chance that R's one gun hits B, and what the bot takes that shot to be worth. */
function weigh(layout: string, setup: Setup, steps?: string) {
  const { game, R, B } = skirmish(layout, setup);
  if (steps) R.move(steps);
  const order = { weapon: 'rightHand', ammo: 'standard', target: B.id } as const;
  const [volley] = planAttack(game, R.now, 'fire', [order]).volleys;
  const worth = new Battery(judging(game, WEIGHTS), R.now, B.now).worth(R.now.hex, B.now.hex, steps !== undefined);
  const sources = volley!.conditions.map(({ source }) => source);
  return { chance: shotChance(volley!, volley!.evasion), worth: worth / (volley!.wall === null ? 1 : 0.85), sources };
}

const FAR = `R ${'. '.repeat(8)}B`;
const CALM = { when: { kind: 'always' }, effect: { kind: 'ignorePenalty', penalty: 'adjacent' } } as const;
const tagged = (tag: string): Setup => ({
  tune: (pack) => (pack.equipment.find(({ id }) => id === 'rifle') as any).tags.push(tag),
});

test.each<[string, string, Setup, string[], string?]>([
  ['high ground', 'R1 . . B', {}, ['highGround']],
  ['foliage', 'R . . Bf', {}, ['foliage']],
  ['a low wall, in foliage', 'R . l Bf', {}, ['hardCover']],
  ['an adjacent target', 'R B', {}, ['adjacent']],
  ['another enemy adjacent', 'C R . . B', {}, ['adjacent']],
  ['another enemy adjacent to the target alone', 'R . . B C', {}, []],
  ['an adjacent wreck', 'C R . . B', { C: { is: ['dead'] } }, []],
  ['an Ability that cancels a penalty', 'C R . . B', { R: { ability: CALM } }, ['adjacent']],
  ['long range', FAR, { options: { longRangePenalty: 2 } }, ['longRange']],
  ['long range with no penalty', FAR, {}, []],
  ['a Locked and Prone target', 'R . . B', { B: { is: ['locked', 'prone'] } }, ['locked', 'prone']],
  ['a Jam', 'R . . B', { R: { criticals: ['rightArm'] } }, ['jam']],
  ['no Head', 'R . . B', { R: { left: { head: 0 } } }, ['headless']],
  ['a Heavy gun that has moved', 'R . . B', tagged('heavy'), ['heavy'], 'e'],
  [
    'no sight, and an Indirect gun',
    'R H . B',
    { ...tagged('indirect'), B: { is: ['locked'] } },
    ['locked', 'indirect'],
  ],
  [
    'an adjacent enemy, and no sight',
    'C R H . B',
    { ...tagged('indirect'), B: { is: ['locked'] } },
    ['locked', 'adjacent', 'indirect'],
  ],
])('the bot’s estimate follows the engine’s chance to hit, with %s', (_, layout, setup, sources, steps) => {
  const [plain, shot] = [weigh('R . . B', {}), weigh(layout, setup, steps)];
  expect(shot.sources).toEqual(sources);
  expect(shot.worth / shot.chance).toBeCloseTo(plain.worth / plain.chance, 10);
  expect(shot.worth).toBeGreaterThan(0);
});
