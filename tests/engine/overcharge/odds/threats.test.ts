import { expect, test } from 'vitest';
import { NO_DICE } from '../../../../src/engine/core/dice';
import { distance, hexAt } from '../../../../src/engine/core/hex';
import { actionRefusal, actionsFor, offersOf } from '../../../../src/engine/overcharge/actions/actions';
import { planFight } from '../../../../src/engine/overcharge/actions/fight';
import { armsOf } from '../../../../src/engine/overcharge/attack/weapons';
import { previewMove } from '../../../../src/engine/overcharge/movement/preview';
import { threatOf, threatsTo } from '../../../../src/engine/overcharge/odds/threats';
import { boardIn, emit, playOn, type Scene } from '../../../../src/engine/overcharge/scene';
import { activeUnit } from '../../../../src/engine/overcharge/turn/current';
import { duel } from '../../../support/overchargeStage';

const YARD = `
  . . . . . W . . . . . . . . . .
   . a . r r W . . . . w . . . . .
  . . . r . W . . . . w . . . . .
   . . . . . . . W W . . . . . p .
  . . . . . . . W . . . . . . . .`;

/** The scene now, and after each legal walk, flight or teleport. */
function afterMoves(scene: Scene): Scene[] {
  const offers = offersOf(scene).filter(({ type }) => type === 'walk' || type === 'fly');
  return [
    scene,
    ...offers.flatMap((offer) => actionsFor(scene, offer)).map((move: any) => previewMove(scene, move).after),
  ];
}

/** Whether any aim of a weapon is legal, and strikes the unit. */
function canStrike(scene: Scene, weapon: any, unit: number): boolean {
  const near = boardIn(scene).hexes.filter((hex) => distance(hex, scene.state.units[unit]!.hex) <= weapon.areaSize);
  const directions = weapon.area === 'blast' ? [0] : [0, 1, 2, 3, 4, 5];
  const aims: any[] =
    weapon.area === 'single'
      ? [{ kind: 'unit', unit }]
      : near.flatMap((hex) => directions.map((direction) => ({ kind: 'area', hex, direction })));
  return aims.some((aim) =>
    (weapon.thrown ? [false, true] : [false]).some((thrown) => {
      const fight = { type: 'fight', weapon: weapon.id, aim, thrown, knockback: true } as const;
      return (
        !actionRefusal(scene, fight) &&
        planFight(scene, activeUnit(scene), fight).targets.some((each) => each.unit === unit)
      );
    }),
  );
}

const weaponsAgainst = (game: any, name: string) =>
  Object.fromEntries(
    threatsTo(game, game.unit(name)).flatMap(({ weapons }) =>
      weapons.map(({ weapon, overcharge }) => [weapon.id, overcharge ? 'overcharge' : 'plain']),
    ),
  );

test.for([
  ['a walker', { weapons: ['trench-knife', 'rivet-gun', 'pile-driver'] }],
  ['a Size 2 with a Cone', { frame: 'size-2', weapons: ['flame-lance'] }],
  ['a Blast', { weapons: ['scatter-charge'] }],
  ['a flier', { weapons: ['field-rifle'], systems: ['lift-jets'] }],
] as const)('O5, O12, O26: what %s threatens is what its real moves and Fights can do', ([, build]) => {
  const seen = new Set<string>();
  for (const hex of [hexAt(6, 1), hexAt(9, 4), hexAt(12, 1), hexAt(15, 4)]) {
    const game = duel(YARD, { a: build }).set('p', { hex });
    const [foretold, threat] = [weaponsAgainst(game, 'p'), threatOf(game, game.unit('a'))!];
    const plain = afterMoves(game.turn('a'));
    const charged = playOn(game, NO_DICE);
    emit(charged, { type: 'overcharged', unit: game.id('a'), ap: 1 });
    const further = afterMoves(charged);
    const real = armsOf(game.pack, game.unit('a')).flatMap(({ weapon }) => {
      const can = (scenes: Scene[]) =>
        scenes.some((scene) => scene.state.battle!.turn!.ap >= weapon.size && canStrike(scene, weapon, game.id('p')));
      return can(plain) ? [[weapon.id, 'plain']] : can(further) ? [[weapon.id, 'overcharge']] : [];
    });
    expect(foretold).toEqual(Object.fromEntries(real));
    const hexesOf = (scenes: Scene[]) => new Set(scenes.map((scene) => activeUnit(scene).hex));
    expect(new Set(threat.stances.filter(({ ap }) => ap <= threat.ap).map((each) => each.hex))).toEqual(hexesOf(plain));
    expect(new Set(threat.stances.map((each) => each.hex))).toEqual(hexesOf(further));
    expect(threat.strikes.includes(hex)).toBe(real.some(([, how]) => how === 'plain'));
    expect(threat.overcharged.includes(hex)).toBe(real.length > 0);
    seen.add(JSON.stringify(real));
  }
  expect(seen.size).toBeGreaterThan(1);
});

const LANE = 'a . . . . . . . . p';
const KNIFE = { a: { weapons: ['shock-prod'] } };

test('O5, O19, O21: AP that are owed, or go on standing or on Boot Up, shorten a threat', () => {
  expect(weaponsAgainst(duel(LANE, KNIFE), 'p')['shock-prod']).toBe('plain');
  expect(weaponsAgainst(duel(LANE, KNIFE).set('A', { owed: 1 }), 'p')['shock-prod']).toBe('overcharge');
  expect(weaponsAgainst(duel(LANE, KNIFE).set('a', { prone: true }), 'p')['shock-prod']).toBe('overcharge');
  expect(weaponsAgainst(duel(LANE).set('a', { shutDown: true }), 'p')).toEqual({
    'rivet-gun': 'overcharge',
    'field-rifle': 'overcharge',
  });
  expect(weaponsAgainst(duel(LANE).set('a', { shutDown: true }).set('A', { owed: 2 }), 'p')).toEqual({});
});

test('O20: the Stunned threaten nothing', () => {
  const game = duel(LANE).set('a', { stunned: true });
  expect([threatOf(game, game.unit('a')), threatsTo(game, game.unit('p'))]).toEqual([null, []]);
});

test('O16, O29: a reload is paid for, and a jammed mech has only melee', () => {
  const game = duel(LANE, { a: { weapons: ['rail-gun'] } });
  expect(weaponsAgainst(game, 'p')['rail-gun']).toBe('plain');
  game.set('a', { gear: [{ ...game.unit('a').gear[0]!, unloaded: true }] });
  expect(weaponsAgainst(game, 'p')['rail-gun']).toBe('overcharge');
  game.set('a', { effects: [{ kind: 'jammed', amount: 0, turns: 1 }] });
  expect(weaponsAgainst(game, 'p')).toEqual({ 'improvised-weapon': 'plain' });
});

test('O18: an Engaged mech must Disengage to use a heavy gun, and a teleport crosses a wall', () => {
  expect(weaponsAgainst(duel('a p', { a: { weapons: ['siege-cannon'] } }), 'p')['siege-cannon']).toBe('overcharge');
  expect(weaponsAgainst(duel('a W . p', KNIFE), 'p')).toEqual({});
  const blinker = duel('a W . p', { a: { ...KNIFE.a, systems: ['blink-drive'] } });
  expect(weaponsAgainst(blinker, 'p')['shock-prod']).toBe('plain');
});

test('O2: a pilot on foot threatens only others on foot, and an empty mech nobody', () => {
  const game = duel('. a . . p .').turn('a');
  game.do({ type: 'dismount', hex: hexAt(2, 0) });
  expect(weaponsAgainst(game, 'p')).toEqual({});
  game.turn('p').do({ type: 'dismount', hex: hexAt(3, 0) });
  expect(weaponsAgainst(game, 'P')).toEqual({ sidearm: 'plain' });
});
