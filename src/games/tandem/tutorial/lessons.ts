import { circle, squareAt } from '../../../engine/core/square';
import type { Command } from '../../../engine/tandem/model/commands';
import type { Tandem } from '../../../engine/tandem/types';
import type { Course } from '../../../store/tutorial/playLesson';
import { along, attack, declare, END_TURN, move, OURS, stageDuel, THEIRS } from './staging';

type Lesson = Course<Tandem>['lessons'][number];

const SLOW_OPERATORS = [declare(OURS, 'swift', 'slow'), declare(THEIRS, 'swift', 'slow')];
const IDLE_ROUND = [END_TURN, END_TURN, END_TURN, END_TURN];

const declaring: Lesson = {
  title: 'Declaring',
  stage: () =>
    stageDuel(
      [{}, { chassis: 'bear' }],
      [
        ...SLOW_OPERATORS,
        move([squareAt(2, 3), squareAt(3, 2)]),
        move(along(3, 12, 8)),
        END_TURN,
        END_TURN,
        declare(THEIRS, 'slow', 'normal'),
      ],
    ),
  steps: [
    {
      tell: 'Your Cheetah has two crew: Mara drives it, and Odell works its cannon from afar. Each round they declare a speed. Faster goes first, and slower may do more. The turn track shows that Cobalt’s Osei has declared Normal, and he has a laser.',
      task: 'Get in before him: make Mara *Swift* and Odell *Slow*, watch the track change, then press *Declare*.',
      answer: declare(OURS, 'swift', 'slow'),
    },
    {
      tell: 'The Swift go first, but have time only for a Swift Action. The Cheetah is next to low cover, which is just what that is for.',
      task: 'Press *Take Cover* among the Actions, then confirm it with the big button.',
      answer: { type: 'takeCover' },
    },
    {
      tell: 'A turn has one Action. Mara could still pay to move, but the mech would lose its cover.',
      task: 'Press *End turn*.',
      answer: END_TURN,
    },
    {
      tell: 'Now the Normal turns. Osei needs 12 or less on a d20, and the cover adds 2 to his roll.',
      answer: attack('precision-laser', OURS),
      rolls: { check: [11] },
    },
    {
      tell: 'The cover made his 11 a 13, so the laser only grazed. Odell has waited for the Slow turns, because the Plasma Cannon is a Slow weapon.',
      task: 'Click the Bear, then *Attack*.',
      answer: attack('plasma-cannon', THEIRS),
      rolls: { check: [6], damage: [5] },
      marks: [squareAt(8, 3)],
    },
    {
      tell: 'Brandt goes last, but declaring Slow has bought him something too: time to move, and then still to take a Normal Action.',
      answer: move(along(3, 7, 4)),
    },
    { answer: attack('beam-sword', OURS), rolls: { check: [9], damage: [2] } },
  ],
  moral:
    'That was a whole round: both sides declare, in the open, and then everyone acts from Swift to Slow. In a duel the sides take turns to declare first, so one of you always knows more.',
};

const fighting: Lesson = {
  title: 'Moving and Heat',
  stage: () =>
    stageDuel(
      [{}, { chassis: 'chameleon', additions: ['quickfire-machine-gun'] }],
      [
        ...SLOW_OPERATORS,
        END_TURN,
        move(along(3, 12, 8)),
        END_TURN,
        { type: 'overwatch', weapon: 'quickfire-machine-gun' },
        declare(THEIRS, 'slow', 'slow'),
        declare(OURS, 'normal', 'slow'),
      ],
    ),
  steps: [
    {
      tell: 'Mara declared Normal. A move would leave her only a Swift Action, but for 1 Heat it takes no time, and her Normal Beam Sword stays open. Rubble costs 2 Move. The hatching is the rim of an Overwatch, which she must cross.',
      task: 'Click the ringed square, turn on *Pay 1 Heat*, then press *Move*.',
      answer: move(along(3, 2, 7), true),
      marks: [squareAt(7, 3)],
    },
    { answer: { type: 'takeOverwatchShot' }, rolls: { check: [8], damage: [1, 2] } },
    {
      tell: 'A roll at or under the stat is a Direct Hit, for the weapon’s dice and its number. A Cheetah that has run 4 squares or more in a straight line adds a Charge: 3 more, after these 6.',
      task: 'Click the Chameleon, look over the odds, then *Attack* with the Beam Sword.',
      answer: attack('beam-sword', THEIRS),
      rolls: { check: [7], damage: [2] },
      marks: [squareAt(8, 3)],
    },
    {
      tell: 'It has 1 Metal left. A failed roll is still a Grazing Blow, for the number alone, so Odell’s 1d6+2 cannot fail to finish it. The cannon costs 1 Heat, from the same store as Mara’s move.',
      task: 'Click the Chameleon, then *Attack*.',
      answer: attack('plasma-cannon', THEIRS),
      rolls: { check: [18] },
      marks: [squareAt(8, 3)],
    },
  ],
  moral:
    'An 18, and the graze was enough. Heat does not come back by itself, and a mech with none takes 1 damage each round, so spend it where it decides something. Walk over a wreck to salvage it.',
};

const [BEACON, BEAR] = [squareAt(7, 4), squareAt(8, 4)];
const AIRSTRIKE_RADIUS = 3;

function coversOnlyTheBear(given: Command): boolean {
  const under = given.type === 'callOrder' && given.order === 'airstrike' ? circle(given.square, AIRSTRIKE_RADIUS) : [];
  return under.includes(BEAR) && !under.includes(BEACON);
}

const orders: Lesson = {
  title: 'Orders',
  stage: () =>
    stageDuel(
      [{ orders: ['airstrike', 'movable-cover'] }, { chassis: 'bear' }],
      [
        ...[SLOW_OPERATORS, SLOW_OPERATORS.toReversed(), SLOW_OPERATORS].flatMap((both) => [...both, ...IDLE_ROUND]),
        ...SLOW_OPERATORS.toReversed(),
        move(along(4, 2, 3)),
        move(along(4, 12, 8)),
        { answer: attack('plasma-cannon', THEIRS), rolls: { check: [5], damage: [3] } },
        END_TURN,
        declare(OURS, 'swift', 'slow'),
        declare(THEIRS, 'normal', 'normal'),
      ],
    ),
  steps: [
    {
      tell: 'It is round 5 of 6, and you are behind, 0 : 2. As each round ends, the beacon scores 2 for a side that alone is on or next to it. The Bear is about to score again.',
      task: 'Deny it: click the beacon, then *Move*.',
      answer: move(along(4, 4, 7)),
      allows: (given) => given.type === 'move' && !given.free && given.route.at(-1) === BEACON,
      marks: [BEACON],
    },
    { answer: attack('precision-laser', OURS), rolls: { check: [16] } },
    { answer: attack('beam-sword', OURS), rolls: { check: [17] } },
    { answer: END_TURN },
    {
      tell: 'Odell brought Orders. Each is used once, and needs neither a roll nor sight. An area strikes friend and foe, so the board names everyone under it.',
      task: 'Press *Airstrike*, and drag it, or click the ring, so that it covers the Bear and not your Cheetah. Then confirm.',
      answer: { type: 'callOrder', order: 'airstrike', square: squareAt(11, 4), heading: 'east' },
      allows: coversOnlyTheBear,
      marks: [squareAt(11, 4)],
    },
    { answer: declare(THEIRS, 'normal', 'slow') },
    {
      tell: 'In a duel a strike is only marked at first. The track shows when it lands: in this round, after the Normal turns. Brandt has declared Normal, to walk out in time. But you win ties.',
      task: 'Leave Mara at *Normal*, make Odell *Swift*, then press *Declare*.',
      answer: declare(OURS, 'normal', 'swift'),
    },
    {
      tell: 'An Order that does no damage arrives at once. Movable Cover is a line, which can be turned.',
      task: 'Press *Movable Cover*, click the ring, press *Turn* until the line runs down the board, and confirm.',
      answer: { type: 'callOrder', order: 'movable-cover', square: squareAt(5, 3), heading: 'south' },
      allows: (given) => given.type === 'callOrder' && (given.heading === 'south' || given.heading === 'north'),
      marks: [squareAt(5, 3)],
    },
    {
      tell: 'A marked strike catches the slow, the prone and the held. A Grapple is a Prowess check to hold an adjacent mech where it is.',
      task: 'Press *Grapple*, then confirm it.',
      answer: { type: 'grapple', unit: THEIRS },
      rolls: { check: [8] },
    },
    { tell: 'The Bear is held, as long as Mara stays next to it.', task: 'Press *End turn*.', answer: END_TURN },
    { answer: { type: 'breakFree' }, rolls: { check: [19], damage: [5, 4] } },
  ],
  moral:
    'The kill scored 1 and the beacon 2, so you win 3 : 2. A real duel has two crews a side, and a career takes your crews through missions against the GM. Rules, at the top, has the fine print.',
};

export const LESSONS: readonly Lesson[] = [declaring, fighting, orders];
