import {
  circle,
  distance,
  type Heading,
  HEADINGS,
  neighbours,
  shifted,
  type Square,
  STEPS,
} from '../../../../engine/core/square';
import { sum } from '../../../../engine/core/sum';
import { groundIn, isBurning } from '../../../../engine/tandem/board/ground';
import { isOnMap } from '../../../../engine/tandem/board/map';
import { battleOf } from '../../../../engine/tandem/model/state';
import { canGoOn } from '../../../../engine/tandem/movement/watch';
import { boardIn } from '../../../../engine/tandem/scene';
import { areaHarm, fireHarm } from './danger';
import { beaconShare, everyone, type Fighter, type Outlook, within } from './outlook';
import { beaconGround } from './walks';

/** What each square of some is worth covering. */
type Prizes = { square: Square; worth: number }[];

/** T30. The chance that a unit is still on its square when a mark lands: it catches the slow, the prone and the held. */
function caughtChance({ scene }: Outlook, { unit, might }: Fighter, radius: number): number {
  if (might.move === 0) return 1;
  if (unit.prone) return unit.pilot.taken ? 0.95 : 0.2;
  if (unit.held) return unit.pilot.taken ? 0.55 : 0.3;
  const { difficult } = boardIn(scene);
  const around = neighbours(unit.square);
  const rough = around.filter((square) => difficult[square]).length / around.length;
  const squares = might.move / (1 + rough * (scene.pack.numbers.movement.difficultCost - 1));
  return squares < radius + 0.5 ? 0.6 : 0.03 + 0.04 * radius;
}

/** Whoever must dodge cannot declare Slow, and may have to give up the beacon or a turret. */
function dodgeCost(outlook: Outlook, fighter: Fighter, radius: number): number {
  const { unit, might } = fighter;
  const ousted = fighter.beacon === 'there' && radius > 1 ? 0.3 * beaconShare(outlook, fighter) : 0;
  const cost = 0.2 * might.blade + ousted + (unit.turret === null ? 0 : 3);
  return Math.sign(fighter.stake) * cost * (unit.pilot.taken ? 1 : 0.6);
}

/** What a strike would do to each unit, drone and turret where it stands. */
export function strikePrizes(outlook: Outlook, dice: string, radius: number, isMarked: boolean): Prizes {
  const { scene, side } = outlook;
  const { marks, round } = battleOf(scene.state);
  const units = everyone(outlook).map((fighter) => {
    const { square, drone } = fighter.unit;
    const struck =
      (areaHarm(fighter, dice) + (drone === null ? 0 : 3 * fighter.perPoint)) * (fighter.stake < 0 ? 1.5 : 1);
    if (!isMarked) return { square, worth: struck };
    const caught = caughtChance(outlook, fighter, radius);
    const isUnderMark = marks.some((mark) => mark.round > round && mark.squares.includes(square));
    return {
      square,
      worth: (caught * struck + (1 - caught) * dodgeCost(outlook, fighter, radius)) * (isUnderMark ? 0.3 : 1),
    };
  });
  return [
    ...units,
    ...groundIn(scene).turrets.map((each) => ({ square: each.square, worth: each.side === side ? -3 : 3 })),
  ];
}

/** T20. Fire burns only those who stay in it, so it is for the pinned, the slow and the ground that the enemy needs. */
export function firePrizes(outlook: Outlook, isMarked: boolean): Prizes {
  const { scene, friends, foes, beacon, roundsLeft } = outlook;
  const { marks } = battleOf(scene.state);
  const units = everyone(outlook).map((fighter) => {
    const { unit, might } = fighter;
    const stays = !canGoOn(unit) ? 1 : might.move <= 2 || fighter.beacon === 'there' ? 0.5 : 0.3;
    return { square: unit.square, worth: stays * (isMarked ? 0.6 : 1) * fireHarm(scene, fighter) };
  });
  const there = (fighters: Fighter[]): number => fighters.filter((each) => each.beacon === 'there').length;
  const ground = beacon > 0 ? beaconGround(boardIn(scene)) : [];
  const lead = (there(foes) - there(friends)) * Math.min(2, roundsLeft);
  const denied = ground.map((square) => ({ square, worth: (0.15 * beacon * lead) / ground.length }));
  const isNew = ({ square }: Prizes[number]): boolean =>
    !isBurning(scene, square) && !marks.some(({ squares }) => squares.includes(square));
  return [...units, ...denied].filter(isNew);
}

export const prizesIn = (prizes: Prizes, squares: readonly Square[]): number =>
  prizes.reduce((total, { square, worth }) => (squares.includes(square) ? total + worth : total), 0);

/** The centre within Range whose circle covers most worth. Among equals, the one that is most nearly on top of it. */
export function bestCircle({ scene }: Outlook, prizes: Prizes, radius: number, from: Square, range: number): Prizes {
  const board = boardIn(scene);
  const worths = new Map<Square, number>();
  for (const { square, worth } of prizes) {
    for (const centre of circle(square, radius))
      worths.set(centre, (worths.get(centre) ?? 0) + worth * (worth > 0 ? 1 - 0.02 * distance(centre, square) : 1));
  }
  let best = { square: from, worth: 0 };
  for (const [square, worth] of worths)
    if (worth > best.worth && distance(from, square) <= range && isOnMap(board, square)) best = { square, worth };
  return best.worth > 0 ? [best] : [];
}

/** Ways to lay a line across a square: along a row or a column, with the square in its middle or at its near end. */
export const linesOver = (square: Square, length: number): { square: Square; heading: Heading }[] =>
  HEADINGS.flatMap((heading, index) => {
    const [right, down] = STEPS[index] ?? STEPS[0];
    return [0, length >> 1].map((back) => ({ square: shifted(square, -right * back, -down * back), heading }));
  });

export const blastWorth = (outlook: Outlook, me: Fighter, squares: readonly Square[], dice: string): number =>
  sum(within(everyone(outlook), squares).map((fighter) => (fighter === me ? 0 : areaHarm(fighter, dice))));
