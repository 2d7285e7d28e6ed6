import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/core/dice';
import { colOf } from '../../../../src/engine/core/hex';
import { step } from '../../../../src/engine/core/step';
import type { GameEvent } from '../../../../src/engine/overcharge/model/events';
import { overchargeRules } from '../../../../src/engine/overcharge/rules';
import { botAnswer } from '../../../../src/games/overcharge/bots/bots';
import { suggestRepair } from '../../../../src/games/overcharge/bots/suggest';
import { outlookOf } from '../../../../src/games/overcharge/bots/veteran/outlook';
import { stanceOf } from '../../../../src/games/overcharge/bots/veteran/stance';
import type { OverchargeGame } from '../../../support/overchargeGame';
import { duel, sortie } from '../../../support/overchargeStage';

const answer = (game: OverchargeGame) => botAnswer('veteran', game, game.decision, seededDice('bot'));

/** Every die shows about its middle face. */
const MIDDLING = { roll: (sides: number) => Math.ceil(sides / 2) };

/** `veteran` plays so many of one character's turns, while everyone else does nothing. */
function plays(game: OverchargeGame, name: string, turns = 1) {
  const [types, events]: [string[], GameEvent[]] = [[], []];
  const has = (type: string) => events.some((event) => event.type === type);
  for (let turn = 0; turn < turns && !has('battleEnded') && game.decision; turn++) {
    game.turn(name);
    do {
      const command = game.decision.kind === 'reaction' ? ({ type: 'pass' } as const) : answer(game);
      const outcome = step(overchargeRules, game, game.state.decisions, command, MIDDLING);
      if (outcome.refusal) throw new Error(outcome.refusal.message);
      [game.state, game.events] = [outcome.state, outcome.events];
      types.push(command.type);
      events.push(...outcome.events);
    } while (game.decision && !game.events.some(({ type }) => type === 'turnEnded' || type === 'battleEnded'));
  }
  return { types, events, has };
}

const UNARMED = { weapons: [] };
const only = (...weapons: string[]) => ({ weapons });

/** The mech is a wreck, and its pilot stands where it did. */
function wrecked(game: OverchargeGame, name: string, more = {}) {
  const { hex } = game.unit(name);
  return game
    .set(name, { status: 'destroyed', partner: null, claimed: true })
    .set(name.toUpperCase(), { status: 'present', partner: null, hex, ...more });
}

describe('a turn’s budget', () => {
  test('it Overcharges for a second shot', () => {
    const { types } = plays(duel('a . . . . p', { a: only('field-rifle') }), 'a');
    expect(types.filter((type) => type !== 'endTurn')).toEqual(['fight', 'overcharge', 'fight']);
  });

  test('it does not Overcharge past its Heat Cap', () => {
    const game = duel('a . . . . p', { a: only('pulse-laser') }).set('a', { heat: 3 });
    expect(plays(game, 'a').has('meltedDown')).toBe(false);
    expect(game.heat('a')).toBeLessThanOrEqual(3);
  });

  test('it Stabilizes when that gets it under the Cap, and otherwise Shuts Down and then Boots Up', () => {
    expect(plays(duel('a . . . . p').set('a', { heat: 5 }), 'a').types).toContain('cool');
    const { types, has } = plays(duel('a . . . . p').set('a', { heat: 12 }), 'a', 2);
    expect([types.slice(0, 2), has('meltedDown')]).toEqual([['shutDown', 'bootUp'], false]);
  });

  test('it leaves a ruined mech to explode among enemies, and runs', () => {
    const game = duel('. . . . . a p q\n. . . . . . s .').set('a', { heat: 12, damage: 19 });
    expect(plays(game, 'a').has('meltedDown')).toBe(true);
    expect([game.unit('A').status, game.hp('A'), game.hp('p') < 20]).toEqual(['present', 4, true]);
  });

  test('it Disengages to fire a heavy gun', () => {
    const { types } = plays(duel('a p', { a: only('siege-cannon'), p: only('wrecking-maul') }), 'a');
    expect(types.slice(0, 3)).toEqual(['disengage', 'overcharge', 'fight']);
  });

  test('it Braces when it can do nothing about an enemy', () => {
    const game = duel('a w p', { a: UNARMED, p: only('sun-lance') });
    expect(plays(game, 'a').types).toContain('brace');
  });

  test('running out of the fight spares a sound mech no danger, and a battered one all', () => {
    const dangers = (damage: number) => {
      const builds = { a: only('rivet-gun'), p: only('field-rifle') };
      const game = duel(`p ${'. '.repeat(9)}a ${'. '.repeat(13)}`, builds)
        .set('a', { damage })
        .turn('a');
      const outlook = outlookOf(game, game.unit('a'));
      return [10, 23].map((hex) => stanceOf(outlook, null).dangerAt({ ...outlook.me, hex }));
    };
    const [here, inTheCorner] = dangers(0);
    expect(here).toBeGreaterThan(0);
    expect([inTheCorner, dangers(15)[1]]).toEqual([here, 0]);
  });

  test('it reloads, and stands up', () => {
    const game = duel('a . . . . p', { a: only('hound-missile') }).set('a', { prone: true });
    expect(plays(game, 'a', 2).types).toEqual(expect.arrayContaining(['reload', 'stand', 'fight']));
  });

  test('it finishes the weaker of two enemies', () => {
    const game = duel('q . . a . . p').set('p', { damage: 18 });
    plays(game, 'a');
    expect(game.unit('p').status).toBe('destroyed');
  });
});

describe('attacks', () => {
  test('it aims a Blast at two enemies and away from a friend', () => {
    const game = duel('a . . . . . b . p . q .', { a: only('howitzer') });
    plays(game, 'a');
    expect(['b', 'p', 'q'].map((name) => game.hp(name) < 20)).toEqual([false, true, true]);
  });

  test('it runs a Line through two', () => {
    const game = duel('a . . p . q\n. . . . . .', { a: only('rail-gun') });
    plays(game, 'a');
    expect(['p', 'q'].map((name) => game.hp(name) < 20)).toEqual([true, true]);
  });

  test('it goes round to knock an enemy off a ledge', () => {
    const game = duel('. . a . .\n. . p . .\n. . . . .', { a: only('pile-driver') }, { height: '44440\n44440\n44440' });
    expect(plays(game.set('a', { heat: 3 }), 'a').has('knockedProne')).toBe(true);
  });

  test('it knocks back into a hazard, and not otherwise', () => {
    expect(plays(duel('a p z', { a: only('pile-driver') }), 'a').has('hazardMet')).toBe(true);
    expect(plays(duel('a p .', { a: only('pile-driver') }), 'a').has('knockedBack')).toBe(false);
  });

  test('it stuns a mech that is over its Heat Cap', () => {
    const game = duel('a . . . p q', { a: { systems: ['blackout'] } }).set('q', { heat: 4 });
    expect(plays(game, 'a').events).toContainEqual(expect.objectContaining({ type: 'techUsed', target: game.id('q') }));
  });

  test('it takes a Reaction with its best weapon, and passes one that could do nothing', () => {
    const breaking = (builds: Record<string, object>) => answer(duel('. . a p', builds).turn('a').walk('w w'));
    expect(breaking({ p: only('rivet-gun', 'heat-axe') })).toMatchObject({ type: 'react', weapon: 'heat-axe' });
    expect(breaking({ a: { hull: 3 }, p: UNARMED })).toEqual({ type: 'pass' });
  });

  test('it picks the one who can strike', () => {
    const game = duel(`a ${'. '.repeat(20)} b . p`);
    expect(answer(game)).toEqual({ type: 'pick', unit: game.id('B') });
  });
});

describe('getting about', () => {
  test.each([1, 2, 3, 4])('a Size %i goes around a long wall', (size) => {
    const rows = Array.from({ length: 11 }, (_, row) => (row < 6 ? '.....W......' : '............'));
    rows[2] = '..a..W....p.';
    const game = duel(rows.join('\n'), { a: { frame: `size-${size}`, ...only('heat-axe') } });
    expect(plays(game, 'a', 3).has('attackBegan')).toBe(true);
  });

  test.each([
    ['lift-jets', 'fly'],
    ['blink-drive', 'teleport'],
  ])('it crosses a wall with %s', (system, type) => {
    const { types } = plays(duel('a . W . p', { a: { ...only('pile-driver'), systems: [system] } }), 'a');
    expect(types).toEqual(expect.arrayContaining([type, 'fight']));
  });

  test('it steps around a hazard to a terminal', () => {
    const { has } = plays(duel('a z . . T W W p\n. . . . . W W W'), 'a');
    expect([has('terminalTaken'), has('hazardMet')]).toEqual([true, false]);
  });
});

describe('on foot', () => {
  test('it gets out, opens a door, takes the terminal, and gets back in', () => {
    const game = duel('a . . D i T W W p', {}, { things: [{ onFoot: true }, { onFoot: true }] });
    const { events } = plays(game, 'A', 4);
    const wanted = ['dismounted', 'doorMoved', 'terminalTaken', 'mounted'];
    expect(events.map(({ type }) => type).filter((type) => wanted.includes(type))).toEqual(wanted);
  });

  test('it steals an empty mech', () => {
    const game = wrecked(duel('b W a . . p W q'), 'a')
      .set('p', { partner: null })
      .set('P', { status: 'dead', partner: null });
    plays(game, 'A');
    expect(game.unit('p').side).toBe(0);
  });

  test('it tries a Rodeo with the odds and a mech worth taking, and not as the last of its side', () => {
    const builds = { a: { directive: 'daredevil' }, p: only('sun-lance') };
    expect(plays(wrecked(duel('b c W a p', builds), 'a'), 'A').types).toContain('rodeo');
    expect(plays(wrecked(duel('. . . a p . q', {}), 'a'), 'A').types).not.toContain('rodeo');
  });

  test('it gets the Downed up, by hand and with a medical system', () => {
    const fallen = (builds = {}) => wrecked(duel('a . b W W p', builds), 'b', { downed: { until: 3 }, damage: 4 });
    expect(plays(wrecked(fallen(), 'a'), 'A').types).toContain('helpUp');
    expect(plays(fallen({ a: { systems: ['medical-drone'] } }), 'a').types).toContain('treat');
  });
});

describe('a sortie', () => {
  test.each([
    ['hold', 'a . . . . . T W W p'],
    ['sabotage', 'a . D . . . K W W p'],
    ['escape', 'a . . . . . E W W p'],
  ] as const)('the squad meets a goal to %s', (kind, picture) => {
    const game = sortie(picture, {}, { goal: { kind, count: 1 } });
    plays(game, 'A', kind === 'hold' ? 1 : 2);
    expect(game.state.battleResults[0] ?? game.endRound().state.battleResults[0]).toMatchObject({ cause: 'goalMet' });
  });

  test('the squad gets a captive up, who runs for the exit', () => {
    const game = sortie(
      'a . . q . . E W W p',
      { q: { kind: 'infantry', role: 'captive' } },
      { goal: { kind: 'rescue', count: 1 } },
    );
    expect(plays(game, 'A').types).toContain('helpUp');
    expect(plays(game, 'q', 2).types).toContain('leave');
  });

  test('the GM takes a terminal back', () => {
    const game = sortie('a T . . p', {}, { goal: { kind: 'hold', count: 6 } })
      .turn('a')
      .do({ type: 'interact', thing: 0 });
    expect(plays(game, 'p').has('terminalTaken')).toBe(true);
  });

  test('the GM goes to stand by the exit', () => {
    const game = sortie('a W W E . . . . . . p', {}, { goal: { kind: 'escape', count: 1 } });
    plays(game, 'p');
    expect(colOf(game.unit('p').hex)).toBeLessThan(7);
  });

  test('repairs rebuild a wreck first, and are kept rather than spent on a scratch', () => {
    const rested = () => sortie('a b T . . p').turn('b').do({ type: 'interact', thing: 0 }).endRound();
    const game = rested().set('a', { status: 'destroyed', damage: 20 }).set('b', { damage: 6 });
    expect(suggestRepair(game)).toMatchObject({ type: 'rebuild', unit: game.id('a') });
    expect(suggestRepair(rested().set('b', { damage: 1 }))).toEqual({ type: 'pass' });
  });
});
