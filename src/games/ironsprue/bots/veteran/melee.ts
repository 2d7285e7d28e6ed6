import type { Hex } from '../../../../engine/core/hex';
import { terrainAt } from '../../../../engine/ironsprue/board/map';
import { diceSum } from '../../../../engine/core/dice';
import type { Answer } from '../../../../engine/ironsprue/flow/commands';
import { pushPath, throwHexes } from '../../../../engine/ironsprue/melee/grapple';
import {
  attackSuccesses,
  bladeFor,
  foeIn,
  strikeBlow,
  strikeRefusal,
  suggestedParry,
} from '../../../../engine/ironsprue/melee/strike';
import { fighterOf, frameOf } from '../../../../engine/ironsprue/model/lookup';
import { present } from '../../../../engine/core/inconsistency';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { grappleChance } from '../../../../engine/ironsprue/odds/melee';
import { boardIn } from '../../../../engine/ironsprue/scene';
import { bestStrike } from './exchange';
import { blowTable } from './odds';
import { appraisalOf, blowsWorth, type Judge, partWorth } from './worth';
import { groundOf } from './zones';

/** What leaving an enemy Prone is worth, while it has an activation to come. */
const PRONE = 0.2;

interface Choice {
  answer: Answer;
  worth: number;
}

const better = (a: Choice, b: Choice): Choice => (b.worth > a.worth ? b : a);

/** F13. The best Push or Throw: for the damage, for slag, and for taking the enemy out of its zone. */
export function bestHold(judge: Judge, mech: Mech, foe: Mech): Choice {
  const { melee, terrain } = judge.pack.numbers;
  const target = appraisalOf(judge, foe);
  const { count, sides, bonus } = diceSum(melee.slamDamage);
  const perPoint = target.parts.reduce(
    (all, part) => all + part.struck * (part.perPoint + part.breaking / part.left),
    0,
  );
  const slam = perPoint * ((count * (sides + 1)) / 2 + bonus);
  const zones = groundOf(judge, foe, !foe.acted);
  const burn = (hex: Hex): number => (terrainAt(boardIn(judge), hex) === 'slag' ? terrain.slagDamage * perPoint : 0);
  const moved = (hexes: Hex[]): number =>
    hexes.reduce((all, hex) => all + burn(hex), zones.at(foe.hex) - zones.at(hexes.at(-1) ?? foe.hex));

  const { hexes, stopped } = pushPath(judge, mech, foe);
  const thrown = slam + (foe.prone ? 0 : PRONE * Math.min(1, target.rounds));
  return throwHexes(judge, mech)
    .map((hex): Choice => ({ answer: { type: 'throw', hex }, worth: thrown + moved([hex]) }))
    .reduce(better, { answer: { type: 'push' }, worth: (stopped ? slam : 0) + moved(hexes) });
}

function strikeWith(judge: Judge, mech: Mech, die: number): Choice {
  const frame = frameOf(judge.state, 'melee');
  const left = attackSuccesses(fighterOf(frame, mech.id)).length;
  const { part, worth } = bestStrike(judge, mech, foeIn(judge, frame, mech), bladeFor(judge, frame, mech, die), left);
  return { answer: { type: 'strike', die, part }, worth };
}

export function answerStrike(judge: Judge, mech: Mech): Answer {
  const frame = frameOf(judge.state, 'melee');
  const foe = foeIn(judge, frame, mech);
  const strikes = attackSuccesses(fighterOf(frame, mech.id))
    .map((die) => ({ die, ...strikeWith(judge, mech, die) }))
    .sort((a, b) => b.worth - a.worth);
  const weakest = present(strikes.at(-1), 'attack success');
  if (!strikeRefusal(judge, frame, mech, weakest.die, null)) {
    const cancels = fighterOf(frame, foe.id).grapple === 'won';
    const won = cancels ? bestHold(judge, foe, mech) : bestHold(judge, mech, foe);
    if (judge.weights.grappling * grappleChance(judge, mech, foe) * won.worth > weakest.worth)
      return { type: 'grapple', die: weakest.die };
  }
  return present(strikes[0], 'attack success').answer;
}

/** It parries when the strike would do more than the dice that the parry takes. */
export function answerParry(judge: Judge, mech: Mech, cost: number): Answer {
  const frame = frameOf(judge.state, 'melee');
  const foe = foeIn(judge, frame, mech);
  const { die, part } = present(frame.strike, 'strike');
  const own = appraisalOf(judge, mech);
  const blow = part && strikeBlow(judge, frame, foe, die, part);
  const feared = blow
    ? blowsWorth(own, partWorth(own, part), blowTable(blow.damage, judge.pack.numbers.shot)(blow.pen - blow.armor))
    : grappleChance(judge, foe, mech) * bestHold(judge, foe, mech).worth;
  const fighter = fighterOf(frame, mech.id);
  const dice = suggestedParry(fighter, cost);
  const forgone = attackSuccesses(fighter)
    .filter((each) => dice.includes(each))
    .reduce((all, each) => all + strikeWith(judge, mech, each).worth, 0);
  return judge.weights.parrying * feared > forgone ? { type: 'parry', dice } : { type: 'pass' };
}
