import { distance, type Hex, hexAt } from '../../../engine/core/hex';
import type { Command } from '../../../engine/ironsprue/model/commands';
import type { MechId } from '../../../engine/ironsprue/model/terms';
import type { Lesson, LessonStep } from './lesson';

/** The hexes of a row, from one column to another. */
const along = (row: number, from: number, to: number): Hex[] =>
  Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => hexAt(from + step * Math.sign(to - from), row));

/** A move by any route to the end of this one, or to within `slack` hexes of `centre`. */
function walk(route: Hex[], centre = route.at(-1) ?? 0, slack = 0): Pick<LessonStep, 'answer' | 'allows' | 'marks'> {
  return {
    answer: { type: 'move', route },
    allows: (given) => given.type === 'move' && distance(given.route.at(-1) ?? 0, centre) <= slack,
    marks: route.slice(-1),
  };
}

const fire = (target: MechId): Command => ({ type: 'fire', weapon: 'rightHand', ammo: 'standard', target });
const any = (): boolean => true;
const END = { task: 'Press *End activation*.', answer: { type: 'endActivation' } } as const;

const exampleRound: Lesson = {
  title: 'The first shot',
  teams: [
    [
      { kit: 'Wisp', hex: hexAt(10, 7) },
      { kit: 'Reaver', hex: hexAt(4, 3) },
    ],
    [{ kit: 'Bastion', hex: hexAt(12, 3) }],
  ],
  order: [0, 1, 2],
  steps: [
    {
      tell: 'You are Ember. Mechs act one at a time, in the order along the top: each may move, and take two Quick actions or one Full. Wisp is a scout, and marks targets for the others.',
      task: 'Press *Lock On* among the actions, then confirm it with the big button.',
      answer: { type: 'lockOn', target: 2 },
      rolls: { lock: [14] },
    },
    {
      tell: 'Bastion is Locked until the round ends, so every shot at it gains a bonus die. Wisp’s work is done.',
      ...END,
    },
    {
      tell: 'Ruko’s Reaver is up on a roof. Ruko’s Ability gives another bonus die after a move of four hexes.',
      task: 'Click the ringed hex, then *Move*.',
      ...walk(along(3, 5, 8)),
    },
    {
      tell: 'High ground, the Lock and the Ability make three bonus dice. Bastion’s low wall makes two penalty dice. They cancel, and the one left adds to every shot.',
      task: 'Click Bastion, look over the odds, then *Fire* the Autocannon.',
      answer: fire(2),
      rolls: { condition: [2], hit: [1, 11, 9], location: [16, 9], penetration: [4], damage: [4] },
      marks: [hexAt(12, 3)],
    },
    {
      tell: 'The bonus die showed 2. Shot one was a natural 1, which always misses. Shot two rolled Legs, so the wall took it. Shot three got through the Cannon arm’s Armor for 5. Reaver gained 2 Heat.',
      ...END,
    },
  ],
  moral:
    'Sato’s Bastion would act next. Every shot goes the same way: a d20 to hit, a d20 for the part, a d6 against its Armor, then damage. The dice tray keeps them all in view.',
};

const routes: Lesson = {
  title: 'Routes and height',
  teams: [[{ kit: 'Reaver', hex: hexAt(18, 4) }], [{ kit: 'Anvil', hex: hexAt(27, 4) }]],
  order: [0, 1],
  steps: [
    {
      tell: 'Reaver has 5 movement points (MP). Open ground costs 1 a hex; water, foliage and slag cost 2, and slag burns the Legs. A waypoint takes a route the way that you want.',
      task: 'Go round the slag: click ring 1, press *Add waypoint*, click ring 2, then *Move*.',
      answer: { type: 'move', route: [hexAt(18, 5), hexAt(19, 6), hexAt(20, 6), hexAt(20, 5), hexAt(20, 4)] },
      marks: [hexAt(19, 6), hexAt(20, 4)],
    },
    {
      tell: 'That took all 5 MP. Boost is a Quick action that gives a mech its Speed again.',
      task: 'Press *Boost*.',
      answer: { type: 'boost' },
    },
    {
      tell: 'Each level up or down costs 1 MP more. A hill blocks sight, and whoever stands higher gains a bonus die.',
      task: 'Click the ringed hex on the hilltop, then *Move*.',
      ...walk(along(4, 21, 22)),
    },
    {
      tell: 'Anvil is in sight now, and one Quick action is left. Once you click it, the figure in the panel gives the chance of breaking each part.',
      task: 'Click Anvil, then *Fire* the Autocannon.',
      answer: fire(1),
      rolls: { condition: [4], hit: [12, 1, 15], location: [12, 13], penetration: [3, 4], damage: [2, 3] },
      marks: [hexAt(27, 4)],
    },
  ],
  moral:
    'Anvil’s left arm is on the ground, and its Pulser with it. Damage beyond a part’s Durability went on to the Core. A mech fights with whatever it has left, until its Core is gone.',
};

const heat: Lesson = {
  title: 'Heat',
  teams: [[{ kit: 'Reaver', hex: hexAt(4, 9), heat: 5 }], [{ kit: 'Anvil', hex: hexAt(9, 9), heat: 7 }]],
  order: [0, 1],
  round: 4,
  steps: [
    {
      tell: 'Weapons make Heat, and it does not fall by itself. Reaver has 5 and its Reactor Cap is 6, so 2 more means a Stress roll. The panel gives the risk before you commit.',
      task: 'Chance it: click Anvil, then *Fire* the Autocannon.',
      answer: fire(1),
      rolls: { hit: [14, 3, 5], location: [3], penetration: [2], damage: [5], stress: [2] },
      marks: [hexAt(9, 9)],
    },
    {
      tell: 'Stress is a d6 plus the excess. Up to 4 costs an action next time, as here; 5 to 7 strips all Armor for a turn; 8 is a meltdown. Vent sheds 2 Heat, and Stabilize, a Full action, all of it.',
      task: 'Press *Vent*.',
      answer: { type: 'vent' },
    },
    { tell: 'Reaver is down to 4. Had it vented before firing, there would have been no roll at all.', ...END },
    {
      tell: 'Anvil is at its Cap already, and its pilot wants revenge. An Energy weapon may Overdrive, for a harder volley and still more Heat.',
      answer: { type: 'fire', weapon: 'leftHand', ammo: 'overdrive', target: 0 },
      rolls: { hit: [2, 16, 4], location: [2], penetration: [2], damage: [2], stress: [4] },
    },
  ],
  moral:
    'Five over the Cap and a roll of 4: a meltdown, which counts as your kill. One point over is a small risk, and sometimes worth it. Five is not.',
};

const melee: Lesson = {
  title: 'Melee',
  teams: [[{ kit: 'Anvil', hex: hexAt(12, 10) }], [{ kit: 'Reaver', hex: hexAt(16, 10) }]],
  order: [0, 1],
  round: 3,
  steps: [
    {
      tell: 'This time Anvil is yours, with its Axe. A Charge is a Full action: a move of its own, then an exchange of blows in which both sides fight.',
      task: 'Press *Charge*, then confirm it.',
      answer: { type: 'charge', target: 1, route: along(10, 13, 15) },
      allows: any,
      rolls: { hit: [15, 12, 2, 17, 13, 2, 1, 16, 3] },
    },
    {
      tell: 'Both sides roll all their dice, and spend the successes in turn: you have three, Reaver two. You choose the part to strike. By touch, a first tap only aims.',
      task: 'Click Reaver’s *Right Arm*, which holds its Autocannon.',
      answer: { type: 'strike', die: 0, part: 'rightArm' },
      allows: (given) => given.type === 'strike' && given.part === 'rightArm',
    },
    { answer: { type: 'pass' }, rolls: { penetration: [4], damage: [5, 3] } },
    { answer: { type: 'strike', die: 0, part: 'head' } },
    {
      tell: 'Reaver’s Autocannon is gone, and now its Knife comes for your Head. Successes can also be spent to parry. A Knife takes one; your Axe would have taken two.',
      task: 'Press *Parry*.',
      answer: { type: 'parry', dice: [1] },
      allows: any,
    },
    {
      tell: 'One success is left. Once in an exchange it may buy a Grapple, a contest of Piloting and Weight.',
      task: 'Click *Grapple*, beside your dice.',
      answer: { type: 'grapple', die: 3 },
      allows: any,
      rolls: { grapple: [16, 7] },
    },
    { answer: { type: 'strike', die: 3, part: 'core' }, rolls: { penetration: [2], damage: [4] } },
    {
      tell: 'The blows are spent and your Grapple holds. Push drives an enemy two hexes back, out of a zone or into slag. Throw leaves it Prone.',
      task: 'Choose *Throw* in the panel, click a yellow hex beside Anvil, and confirm.',
      answer: { type: 'throw', hex: hexAt(14, 10) },
      allows: any,
      rolls: { damage: [3], location: [15] },
    },
  ],
  moral:
    'A Prone mech is easier to hit, and must spend MP to stand. Melee pays no heed to cover and picks its parts, but the defender always hits back.',
};

const reactions: Lesson = {
  title: 'Reactions',
  teams: [
    [
      { kit: 'Reaver', hex: hexAt(23, 9) },
      { kit: 'Bastion', hex: hexAt(23, 10) },
    ],
    [{ kit: 'Wisp', hex: hexAt(30, 9) }],
  ],
  order: [0, 1, 2],
  round: 2,
  steps: [
    {
      tell: 'Each mech has one Reaction a round, to use in an enemy’s turn, but must arm it first. Overwatch is a Full action that covers a cone, and fires at whoever moves through it.',
      task: 'Press *Overwatch*, click Wisp to aim the cone, then confirm.',
      answer: { type: 'overwatch', weapon: 'back', aim: 0, level: 0 },
      allows: (given) => given.type === 'overwatch' && given.level === 0 && [11, 0, 1].includes(given.aim),
      marks: [hexAt(30, 9)],
    },
    { tell: 'Reaver is watching. To move now would end its Overwatch.', ...END },
    {
      tell: 'Prepare is the other way to arm a Reaction, and only a Quick action. A Prepared mech may Evade, or with a shield Guard itself or a neighbour.',
      task: 'Press *Prepare*.',
      answer: { type: 'prepare' },
    },
    { tell: 'Bastion is Prepared, and stands next to Reaver.', ...END },
    { answer: { type: 'move', route: along(9, 29, 27) } },
    {
      tell: 'Wisp has declared a move through the cone. You choose where on its route to shoot, and gain three bonus dice.',
      task: 'Click a yellow hex, then *Fire at that hex*.',
      answer: { type: 'takeOverwatchShot', step: 3, ammo: 'standard' },
      allows: any,
      rolls: { condition: [3, 1, 2], hit: [13, 2], location: [2], penetration: [3], damage: [4] },
    },
    { answer: fire(0) },
    {
      tell: 'Wisp turns its Laser on Reaver. If Bastion Guards, every hit lands on its shield arm, with extra Armor.',
      task: 'Press *Guard*.',
      answer: { type: 'defend', kind: 'guard', target: 0 },
      rolls: { hit: [15], penetration: [3], damage: [4, 3] },
    },
  ],
  moral:
    'The shield turned that into a Glance, for half damage. Reactions come back when the round ends. A mech with an action to spare can always Prepare.',
};

const zones: Lesson = {
  title: 'Zones',
  teams: [
    [
      { kit: 'Reaver', hex: hexAt(10, 7) },
      { kit: 'Wisp', hex: hexAt(21, 12) },
    ],
    [{ kit: 'Bastion', hex: hexAt(15, 7) }],
  ],
  order: [2, 0, 1],
  next: 0,
  round: 7,
  score: [9, 9],
  steps: [
    {
      tell: 'It is the last of seven rounds, at 9 : 9. As each round ends, a zone gives 1 point to a side that is alone in it. Bastion holds zone A, and is about to win the game.',
      task: 'Deny it: click a hex of zone A, then *Move*.',
      ...walk(along(7, 11, 13), hexAt(14, 7), 1),
    },
    { tell: 'With both sides in it, zone A scores for neither.', ...END },
    {
      tell: 'Zone B is empty, and Wisp is the last to act.',
      task: 'Click a hex of zone B, then *Move*.',
      ...walk(along(12, 20, 17), hexAt(17, 12), 1),
    },
    { tell: 'When the last mech has acted, the zones score.', ...END },
  ],
  moral:
    'You win 10 : 9, without a shot. A kill gives 3 points, and destroying all three enemies wins at once. That is the whole game; Rules, at the top, has the fine print.',
};

export const LESSONS: readonly Lesson[] = [exampleRound, routes, heat, melee, reactions, zones];
