import { expect, test } from 'vitest';
import { hexAt } from '../../../../src/engine/core/hex';
import { packFaults } from '../../../../src/engine/ironsprue/build/packFaults';
import { pendingDecision } from '../../../../src/engine/ironsprue/flow/decision';
import { optionsFor } from '../../../../src/engine/ironsprue/flow/options';
import { eventsOf, submit } from '../../../../src/saves/match';
import { standardPack } from '../../../../src/games/ironsprue/files/standardPack';
import { lessonMatch, tutorialPack } from '../../../../src/games/ironsprue/tutorial/lesson';
import { answerFor, fits, scriptedDice } from '../../../../src/store/tutorial/lesson';
import { LESSONS } from '../../../../src/games/ironsprue/tutorial/lessons';

function played(place: number) {
  const match = lessonMatch(LESSONS[place]!, Infinity);
  const events = eventsOf(match.save.record);
  return { match, mechs: match.state.mechs, of: (type: string) => events.filter((event) => event.type === type) };
}

test('the tutorial’s pack is sound', () => expect(packFaults(tutorialPack)).toEqual([]));

test('the lessons are played by the standard rules', () => {
  expect([tutorialPack.numbers, tutorialPack.options]).toEqual([standardPack.numbers, standardPack.options]);
});

test('every rule number that a card quotes is the standard one', () => {
  const { game, activation, conditions, melee, shot, stress, terrain } = standardPack.numbers;
  const spelled = (number: number) => ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven'][number];
  const dice = (number: number, kind: string) => (number === 1 ? `a ${kind} die` : `${spelled(number)} ${kind} dice`);
  const item = (id: string): any => standardPack.equipment.find((each) => each.id === id);
  const ruko: any = standardPack.pilots.find(({ id }) => id === 'ruko')!.ability;
  const { open, water, foliage, slag } = terrain.cost;
  const quotes = [
    [
      `take ${spelled(activation.quickActions)} Quick actions`,
      `every shot at it gains ${dice(conditions.locked, 'bonus')}`,
      `after a move of ${spelled(ruko.when.hexes)} hexes`,
      `the Ability make ${dice(conditions.highGround + conditions.locked + ruko.effect.amount, 'bonus')}`,
      `low wall makes ${dice(conditions.hardCover, 'penalty')}`,
      `Reaver gained ${item('autocannon').heat} Heat`,
    ],
    [
      `Open ground costs ${open} a hex; water, foliage and slag cost ${[...new Set([water, foliage, slag])]},`,
      `Each level up or down costs ${terrain.levelCost} MP more`,
      `stands higher gains ${dice(conditions.highGround, 'bonus')}`,
    ],
    [
      `Up to ${stress.exposedFrom - 1} costs an action`,
      `${stress.exposedFrom} to ${stress.meltdownFrom - 1} strips all Armor`,
      `${stress.meltdownFrom} is a meltdown`,
      `Vent sheds ${activation.ventHeat} Heat`,
    ],
    [
      `A Knife takes ${spelled(item('knife').parryCost)}; your Axe would have taken ${spelled(item('axe').parryCost)}`,
      `drives an enemy ${spelled(melee.pushHexes)} hexes back`,
    ],
    [
      `and gain ${dice(conditions.overwatch, 'bonus')}`,
      `a Glance, for ${shot.glancePercent === 50 ? 'half' : '?'} damage`,
    ],
    [
      `the last of ${spelled(game.rounds)} rounds`,
      `a zone gives ${game.zonePoints} point`,
      `A kill gives ${game.killPoints} points`,
    ],
  ];
  for (const [place, { steps, moral }] of LESSONS.entries()) {
    const words = [...steps.map(({ tell }) => tell), moral].join(' ');
    for (const quote of quotes[place]!) expect(words).toContain(quote);
  }
});

test.each(LESSONS)('$title: each step is its player’s, and rolls its script exactly', (lesson) => {
  for (const [taken, step] of lesson.steps.entries()) {
    const match = lessonMatch(lesson, taken);
    expect(pendingDecision(match)?.side, `step ${taken}`).toBe(step.task ? 0 : 1);
    expect(fits(step, step.answer)).toBe(true);
    const [script, rolled] = [scriptedDice(step.rolls), {} as Record<string, number[]>];
    const roll = (sides: number, purpose: string) => {
      const face = script.roll(sides, purpose);
      (rolled[purpose] ??= []).push(Math.min(face, sides));
      return face;
    };
    expect(submit(match, match.state.decisions, step.answer, {}, { drawn: 0, roll }).refusal).toBeNull();
    expect(rolled, `step ${taken}`).toEqual(step.rolls ?? {});
  }
});

test.each(LESSONS)('$title: whatever a step allows, the lesson can be finished from there', (lesson) => {
  let matches = [lessonMatch(lesson)];
  for (const [taken, step] of lesson.steps.entries()) {
    const after = matches.flatMap((match) => {
      const allowed = optionsFor(match, pendingDecision(match)!).filter((option) => step.task && fits(step, option));
      const answer = answerFor(match, step);
      return [answer, ...allowed].map((command) => {
        const outcome = submit(match, match.state.decisions, command, {}, scriptedDice(step.rolls));
        if (outcome.refusal) throw new Error(`LessonStep ${taken}: ${outcome.refusal.message}`);
        return outcome.match;
      });
    });
    matches = [...new Map(after.map((match) => [JSON.stringify(match.state), match])).values()];
  }
});

test('the first lesson is the example round, die for die', () => {
  const { match, mechs, of } = played(0);
  expect(of('volleyBegan')).toMatchObject([{ dice: [2], result: 2, shots: 3 }]);
  expect(of('hitRolled')).toMatchObject([{ die: 1, hit: false }, { hit: true }, { hit: true }]);
  expect(of('locationRolled')).toMatchObject([{ named: 'legs', struck: null }, { struck: 'rightArm' }]);
  expect(of('partDamaged')).toMatchObject([{ part: 'rightArm', amount: 5 }]);
  expect(mechs[1]).toMatchObject({ heat: 2, hex: hexAt(8, 3) });
  expect(pendingDecision(match)).toMatchObject({ kind: 'activation', mech: 2 });
});

test('the other lessons end as their words say', () => {
  expect(played(1).of('partDestroyed')).toMatchObject([{ mech: 1, part: 'leftArm' }]);
  expect(played(1).of('partDamaged').at(-1)).toMatchObject({ part: 'core', overflow: true });
  expect(played(2).of('stressRolled')).toMatchObject([{ result: 'slowed' }, { die: 4, excess: 5, result: 'meltdown' }]);
  expect(played(2).mechs[0]!.heat).toBe(4);
  expect(played(3).mechs[1]).toMatchObject({ prone: true, durability: { rightArm: 0 } });
  expect(played(4).of('penetrationRolled').at(-1)).toMatchObject({ result: 'glance' });
  expect(played(5).match.state).toMatchObject({ score: [10, 9], matchWinner: 0 });
});
