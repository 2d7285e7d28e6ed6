import { expect, test } from 'vitest';
import { squareAt } from '../../../../src/engine/core/square';
import { metalLeft, heatLeft } from '../../../../src/engine/tandem/model/unit';
import { packFaults } from '../../../../src/engine/tandem/pack/packFaults';
import { tandemRules } from '../../../../src/engine/tandem/rules';
import { standardPack } from '../../../../src/games/tandem/files/standardPack';
import { LESSONS } from '../../../../src/games/tandem/tutorial/lessons';
import { tutorialPack } from '../../../../src/games/tandem/tutorial/staging';
import { eventsOf, submit } from '../../../../src/saves/match';
import { canUndo } from '../../../../src/saves/undo';
import { answerFor, fits, playScript, scriptedDice } from '../../../../src/store/tutorial/lesson';

function played(place: number, taken = Infinity) {
  const start = LESSONS[place]!.stage();
  const match = playScript(start, LESSONS[place]!.steps.slice(0, taken));
  const events = eventsOf(match.save.record.slice(start.save.record.length));
  return { ...match.state, of: (type: string) => events.filter((event) => event.type === type) };
}

test('the tutorial’s pack is sound', () => expect(packFaults(tutorialPack)).toEqual([]));

test.for([
  ['the tutorial', tutorialPack],
  ['the standard rules', standardPack],
] as const)('every rule number that a card quotes holds in %s', ([, { numbers, options }]) => {
  const { attack, movement, charge, heat, duel } = numbers;
  const quotes = [
    [`the cover adds ${attack.cover} to his roll`],
    [
      `for ${movement.freeMoveHeat} Heat it takes no time`,
      `Rubble costs ${movement.difficultCost} Move`,
      `has run ${charge.squares} squares or more`,
      `Charge: ${Math.ceil(6 / charge.squaresPerDamage)} more, after these 6`,
      `takes ${heat.emptyDamage} damage each round`,
    ],
    [
      `round 5 of ${duel.rounds}`,
      `the beacon scores ${duel.beaconPoints} for a side`,
      `The kill scored ${duel.killPoints}`,
      options.markedInDuels ? 'In a duel a strike is only marked at first' : 'lands at once',
    ],
  ];
  for (const [place, { steps, moral }] of LESSONS.entries())
    for (const quote of quotes[place]!) expect([...steps.map(({ tell }) => tell), moral].join(' ')).toContain(quote);
});

test.for(LESSONS)('$title: each step is its player’s, and rolls its script exactly', ({ stage, steps }) => {
  let match = stage();
  expect(canUndo(match)).toBe(false);
  for (const [taken, step] of steps.entries()) {
    expect(tandemRules.pending(match)?.side, `step ${taken}`).toBe(step.task ? 0 : 1);
    expect(fits(step, step.answer)).toBe(true);
    match = playScript(match, [step]);
    expect(match.save.record.at(-1)!.dice, `step ${taken}`).toBe(Object.values(step.rolls ?? {}).flat().length);
  }
});

test.for(LESSONS)('$title: whatever a step allows, the lesson ends with the same score', ({ stage, steps }) => {
  const { score } = playScript(stage(), steps).state.battle!;
  steps.forEach((step, taken) => {
    if (!step.allows) return;
    const match = playScript(stage(), steps.slice(0, taken));
    const anywhere = Array.from({ length: 15 * 9 }, (_, place) => ({
      ...step.answer,
      square: squareAt(place % 15, Math.floor(place / 15)),
    }));
    const tried = step.answer.type === 'callOrder' ? anywhere : tandemRules.options(match, tandemRules.pending(match)!);
    const allowed = tried.filter((command) => fits(step, command) && !tandemRules.refusal(match, command));
    expect(allowed).not.toHaveLength(0);
    for (const answer of allowed) {
      let now = playScript(match, [{ ...step, answer }]);
      for (const later of steps.slice(taken + 1))
        now = (submit(now, now.state.decisions, answerFor(now, later), {}, scriptedDice(later.rolls)) as any).match;
      expect(now.state.battle!.score).toEqual(score);
    }
  });
});

test('in the first lesson the cover turns a Direct Hit into a graze, and a whole round is played', () => {
  const { of, battle } = played(0);
  expect(of('attackRolled')).toMatchObject([
    { check: { face: 11, stat: 12, modifiers: [{ cause: 'cover' }], passed: false } },
    { check: { passed: true } },
    { check: { passed: true } },
  ]);
  expect(of('turnBegan').map(({ speed }: any) => speed)).toEqual(['swift', 'normal', 'slow', 'slow']);
  expect(battle).toMatchObject({ round: 3, stage: 'declaring' });
});

test('in the second a Charge leaves 1 Metal, and a graze takes it', () => {
  expect(played(1, 3).of('damageRolled').at(-1)).toMatchObject({
    bonuses: [{ amount: 2 }, { cause: 'charge', amount: 3 }],
  });
  expect(metalLeft(played(1, 3).units[1]!)).toBe(1);
  const { of, units } = played(1);
  expect(of('damaged').at(-1)).toMatchObject({ cause: 'graze' });
  expect(of('destroyed')).toMatchObject([{ unit: 1 }]);
  expect(heatLeft(units[0]!)).toBe(units[0]!.spec.heat - 2);
});

test('in the third the Airstrike catches the held Bear alone, and wins the duel', () => {
  expect(played(2, 0).battle).toMatchObject({ round: 5, score: [0, 2] });
  const { of, battle, result } = played(2);
  expect(of('damaged').filter(({ cause }: any) => cause === 'order')).toMatchObject([{ unit: 1 }]);
  expect([battle!.score, result!.winner]).toEqual([[3, 2], 0]);
});
