import { expect, test } from 'vitest';
import { hexAt, stepFrom } from '../../../../src/engine/core/hex';
import { bandsOf } from '../../../../src/games/overcharge/table/board/bands';
import { directionTo } from '../../../../src/games/overcharge/table/board/dragging';
import { goalTags } from '../../../../src/games/overcharge/table/board/goalTags';
import { prospectsIn } from '../../../../src/games/overcharge/table/board/prospects';
import * as tags from '../../../../src/games/overcharge/table/board/tags';
import { placesFor } from '../../../../src/games/overcharge/table/draft/move';
import { draftTurn } from '../../../../src/games/overcharge/table/draft/turn';
import { cuesOf } from '../../../../src/games/overcharge/table/feel/cues';
import { soundOf } from '../../../../src/games/overcharge/table/feel/sounds';
import { EMPTY_PLAN } from '../../../../src/games/overcharge/table/planning';
import { LESSONS } from '../../../../src/games/overcharge/tutorial/lessons';
import { aftermathText } from '../../../../src/games/overcharge/words/aftermath';
import { bearingText } from '../../../../src/games/overcharge/words/places';
import { eventsOf } from '../../../../src/saves/match';
import { playScript } from '../../../../src/store/tutorial/lesson';
import { duel, sortie } from '../../../support/overchargeStage';

const drafted = (game: any, plan: object) => draftTurn(game, { ...EMPTY_PLAN, ...plan }, null);
const read = (all: any[]) => all.map(({ text, detail }) => [text, detail].filter(Boolean).join(' / '));
const withWeapon = (item: string) => ({ choice: { type: 'fight', item } });

test('the bands are by AP, and the last needs Overcharge', () => {
  const game = duel(`a ${'. '.repeat(18)}p`).turn('a');
  const bands = bandsOf(game.unit('a'), placesFor(game, null), game.ap);
  expect(bands.map(({ ap, overcharge, hexes }) => [ap, overcharge, Math.max(...hexes)])).toEqual([
    [1, false, 4],
    [2, false, 8],
    [3, false, 12],
    [4, true, 16],
  ]);
});

test('a hit tells its damage after Hull, its odds, and the fall that its knockback ends in', () => {
  const game = duel(
    'a p . . . .',
    { a: { weapons: ['pile-driver'] }, p: { hull: 1, processing: 3 } },
    { height: '3 3 0 0 0 0' },
  );
  const told = tags.actionTags(drafted(game.turn('a'), { target: game.id('p'), ...withWeapon('pile-driver') }));
  expect(read(told)).toEqual(['3–7 damage / 17% dodge · 50% trauma', 'Falls 3: 3 damage / 83% chance']);
  expect(told[1]!.cell).toBe(hexAt(2, 0));
});

test('knockback into a hazard names it and its damage, and gives odds only for what may not happen', () => {
  const told = (p: object) => {
    const game = duel('a p z . . .', { a: { weapons: ['pile-driver'] }, p }, { height: '3 3 0 0 0 0' }).turn('a');
    const draft = drafted(game, { target: game.id('p'), ...withWeapon('pile-driver') });
    return [read(tags.actionTags(draft))[1], aftermathText(game, draft.attack!.odds[0]!)];
  };
  expect(told({})).toEqual([
    'Falls 3: 3 damage / Grinder: 1d6 damage',
    'Knocked back 1 hex, to C1. Falls 3 hexes, for 3 damage. Lands in Grinder, for 1d6 damage.',
  ]);
  expect(told({ processing: 3 })[1]).toMatch(/^83% knocked back .* 83% lands in Grinder/);
});

test('an area names everyone in it, and which are friends', () => {
  const game = duel('a . b p . .', { a: { weapons: ['scatter-charge'] } }).turn('a');
  const told = tags.actionTags(drafted(game, { hex: hexAt(3, 0), ...withWeapon('scatter-charge') }));
  expect(read(told)).toEqual(['Your own b: 2–5 damage / 25% trauma', 'p: 2–5 damage / 25% trauma']);
});

test('a route tells its price, who may Fight it and its hazard, and its end what can strike and be struck', () => {
  const game = duel('p a x . . .').turn('a');
  const draft = drafted(game, { stops: [hexAt(4, 0)] });
  expect(read([...tags.costTag(draft), ...tags.routeTags(draft)])).toEqual([
    '1 AP · 3 Speed / leaves 2 AP and 1 Speed',
    'May Fight: breaking away / Rivet Gun and 1 more',
    'Steam: 1 damage',
  ]);
  expect(prospectsIn(draft.after)).toMatchObject({
    openings: [{ target: { id: game.id('p') } }],
    dangers: [{ unit: game.id('p') }],
  });
});

test('a move’s price names Overcharge only if the move needs it', () => {
  const game = duel(`a ${'. '.repeat(14)}p`).turn('a');
  const price = (plan: object) => tags.costTag(drafted(game, plan))[0]!.text;
  expect(price({ stops: [hexAt(13, 0)] })).toBe('4 AP · 13 Speed · Overcharge');
  expect(price({ stops: [hexAt(8, 0)], target: game.id('p'), ...withWeapon('field-rifle') })).toBe('2 AP · 8 Speed');
});

test('a meltdown is told as soon as it is due, with whom it would catch', () => {
  const game = duel('a . p . . q').turn('a').set('a', { heat: 9 });
  expect(read(tags.endTags(drafted(game, {})))).toEqual([
    'Meltdown, if the turn ends so / its pilot dies',
    'p: 2–7 damage / 50% trauma',
  ]);
  expect(tags.endTags(drafted(game, { ending: true }))[0]!.text).toBe('Meltdown');
});

test('a goal marks only what is still to do', () => {
  const game = sortie('a K . K . p', {}, { goal: { kind: 'sabotage', count: 2 } }).turn('a');
  expect(goalTags(game).map(({ cell }) => cell)).toEqual([1, 3]);
  expect(goalTags(game.do({ type: 'interact', thing: 0 }))).toMatchObject([{ cell: 3, text: 'Wreck' }]);
});

test('a Line or a Cone swings toward the hex that it is dragged to', () => {
  const start = hexAt(6, 6);
  for (const way of [0, 1, 2, 3, 4, 5]) {
    expect(directionTo(start, stepFrom(stepFrom(start, way), way), false)).toBe(way);
    expect(directionTo(start, stepFrom(stepFrom(start, way), (way + 1) % 6), true)).toBe(way);
  }
  expect([hexAt(6, 2), hexAt(2, 6)].map((hex) => bearingText(start, hex))).toEqual(['4 hexes north', '4 hexes west']);
});

test('a blow is seen and heard in order: the swing, the hit, the gear torn off, the slide and the fall', () => {
  const { stage, steps } = LESSONS[1]!;
  const { pack, save } = playScript(stage(), steps.slice(0, 3));
  const cues = cuesOf(eventsOf(save.record));
  const blow = cues.slice(cues.findIndex(({ kind }) => kind === 'aim'));
  expect(blow.map(({ kind, words }) => words?.text ?? kind)).toEqual([
    'aim',
    'attack',
    '−6',
    'Trauma',
    'slide',
    'fall',
    '−3 Fall',
    'Prone',
  ]);
  expect(blow.at(-1)!.words!.cell).toBe(hexAt(11, 3));
  expect(blow.filter((cue) => soundOf(pack, cue).length === 0)).toEqual([]);
});
