import { hexAt } from '../../../engine/core/hex';
import type { Command } from '../../../engine/overcharge/model/commands';
import type { Overcharge } from '../../../engine/overcharge/types';
import type { Course } from '../../../store/tutorial/playLesson';
import { END_TURN, fight, OURS, stageDuel, THEIRS, walk, walkToRing } from './staging';

type Lesson = Course<Overcharge>['lessons'][number];

const OVERCHARGE: Command = { type: 'overcharge' };

const budget: Lesson = {
  title: 'Three action points',
  stage: () =>
    stageDuel(
      'drill-yard',
      { name: 'Terrier', processing: 2, weapons: ['field-rifle'], at: hexAt(4, 3) },
      { name: 'Boar', weapons: ['trench-knife', 'rivet-gun'], at: hexAt(10, 3) },
    ),
  steps: [
    {
      tell: 'A turn has 3 action points, or AP. Each Move costs 1 and gives the Terrier 5 Speed, and the outlines show how far each AP would take it. The wall hides the Boar.',
      task: 'Step out: click the ringed hex, then press *Move*.',
      ...walkToRing('4,2 4,1'),
    },
    {
      tell: 'There is no roll to hit. A Fight costs AP equal to the weapon’s size, which is 2 for the Field Rifle. The tag on the target shows the damage, after the Boar’s Hull has taken 1 off.',
      task: 'Click the Boar, read the tag, then press *Fight*.',
      answer: fight('field-rifle', THEIRS),
      rolls: { damage: [3] },
      marks: [hexAt(10, 3)],
    },
    {
      tell: 'The AP are gone, but that Move still has 3 Speed in it. Speed may be spent in pieces, around other actions.',
      task: 'Duck back: click the ringed hex, then press *Move*.',
      ...walkToRing('4,2 4,3 4,4'),
    },
    { tell: 'A turn is yours until you end it.', task: 'Press *End turn*.', answer: END_TURN },
    {
      tell: 'Brandt has the same budget. The Boar is Size 2, so all three of its hexes must fit round the wall. Two Moves will leave him 1 AP for a knife.',
      answer: walk('10,2 9,2 8,2 7,2 6,2 5,2 4,3'),
    },
    { answer: fight('trench-knife', OURS), rolls: { damage: [1] } },
    { answer: END_TURN },
    {
      tell: 'You dodged: a roll no higher than your Processing, 2, does nothing. But next to an enemy you are Engaged, and cannot fire a size 2 gun. Breaking away lets him Fight you, as the board warns.',
      task: 'Risk it: click the ringed hex, then press *Move*.',
      ...walkToRing('3,5 3,6'),
    },
    { answer: { type: 'react', weapon: 'trench-knife', knockback: true }, rolls: { damage: [2] } },
    {
      tell: 'That Reaction comes out of his next turn: the Boar now owes 1 AP. Disengage would have spared you the cut, but left too little for the rifle.',
      task: 'Click the Boar, then press *Fight*.',
      answer: fight('field-rifle', THEIRS),
      rolls: { damage: [4] },
      marks: [hexAt(4, 3)],
    },
  ],
  moral:
    'That is the whole game: 3 AP, spent in any order, with every result on the board before you confirm. With a full squad the sides take turns, and you pick who acts next from the strip of those still to act.',
};

const heat: Lesson = {
  title: 'Heat and knockback',
  stage: () =>
    stageDuel(
      'quarry-edge',
      { name: 'Boar', engineering: 1, weapons: ['pile-driver'], at: hexAt(1, 3) },
      { name: 'Terrier', weapons: ['field-rifle', 'rivet-gun'], systems: ['reactor-spike'], at: hexAt(10, 3) },
      [OVERCHARGE, END_TURN, END_TURN, OVERCHARGE, END_TURN, END_TURN],
    ),
  steps: [
    {
      tell: 'Brandt’s Terrier stands at the edge of a cliff. It takes 2 AP to get there and 2 to swing the Pile Driver, which is one too many. Once a turn, Overcharge gives 1 AP for 1 Heat.',
      task: 'Press *Overcharge* among the actions, then confirm it with the big button.',
      answer: OVERCHARGE,
    },
    {
      tell: 'Now you have 4 AP, and Heat 3, which is just at the Boar’s Cap. Knockback goes straight away from the attacker, so where you stand decides where he lands.',
      task: 'Click the ringed hex, then press *Move*.',
      ...walkToRing('2,3 3,3 4,3 5,3 6,3 7,3 8,3'),
    },
    {
      tell: 'The arrow shows where the knockback ends, and its tag the fall. A hit of 5 or more is also trauma, which destroys a weapon or a system at random.',
      task: 'Click the Terrier, read the tags, then press *Fight*.',
      answer: fight('pile-driver', THEIRS),
      rolls: { damage: [4], trauma: [1] },
      marks: [hexAt(10, 3)],
    },
    {
      tell: 'His rifle is gone, and the fall did 3 more and left him Prone.',
      task: 'Press *End turn*.',
      answer: END_TURN,
    },
    {
      tell: 'He cannot see you from down there, but a tech action needs no sight. His Reactor Spike gives Heat, if he wins a contest of Processing.',
      answer: { type: 'stand' },
    },
    { answer: { type: 'tech', system: 'reactor-spike', unit: OURS }, rolls: { check: [5] } },
    { answer: END_TURN },
    {
      tell: 'Heat 5, against a Cap of 3. A mech that ends its own turn over its Cap melts down, with its pilot inside. The orange area is the explosion.',
      task: 'Press *Cool*, which removes 2 Heat for 2 AP, then confirm it.',
      answer: { type: 'cool' },
    },
  ],
  moral:
    'Back at the Cap and safe, for the price of most of a turn. Heat never falls by itself, so Overcharge is a loan: take it for a blow that matters. A pilot may also climb out and run, and leave the explosion to the enemy.',
};

const onFoot: Lesson = {
  title: 'On foot',
  stage: () =>
    stageDuel(
      'relay-hut',
      { name: 'Terrier', weapons: ['field-rifle'], at: hexAt(3, 3) },
      { name: 'Wren', weapons: ['rivet-gun'], at: hexAt(12, 6) },
    ),
  steps: [
    {
      tell: 'A terminal scores 1 for its holder as each round ends. This one is indoors, where no mech fits. A pilot and their mech share one turn and its 3 AP.',
      task: 'Press *Dismount*, click the ringed hex, then confirm.',
      answer: { type: 'dismount', hex: hexAt(4, 3) },
      marks: [hexAt(4, 3)],
    },
    {
      tell: 'On foot Mara has 4 HP and Speed 2. Doors, terminals and cargo are used by an Interact, and the map sets its price. This door is free.',
      task: 'Click the door, then press *Open the door*.',
      answer: { type: 'interact', thing: 0 },
      marks: [hexAt(5, 3)],
    },
    {
      tell: 'An Interact works from the next hex.',
      task: 'Click the ringed hex, then press *Move*.',
      ...walkToRing('5,3 6,3'),
    },
    {
      tell: 'The terminal takes her last AP.',
      task: 'Click the terminal, then press *Take the terminal*.',
      answer: { type: 'interact', thing: 1 },
      marks: [hexAt(7, 3)],
    },
    { tell: 'It stays yours until an enemy takes it.', task: 'Press *End turn*.', answer: END_TURN },
    {
      tell: 'Anyone may Mount an empty mech, and one that is taken scores 2. Brandt runs to cut her off from hers.',
      answer: walk('11,6 10,6 9,6 8,6 7,6 6,6 5,6 4,6 4,5 4,4 4,3'),
    },
    { answer: END_TURN },
    {
      tell: 'The terminal has scored, but Mara is trapped, and a Sidearm cannot harm a mech. One wild chance is left.',
      task: 'Click the doorway, then press *Move*.',
      ...walkToRing('5,3'),
    },
    {
      tell: 'In a Rodeo she climbs onto the mech. A 6 takes its cockpit, a 1 kills her, and anything else leaves her Downed.',
      task: 'Click the Wren, then press *Rodeo*.',
      answer: { type: 'rodeo', unit: THEIRS, intent: 'enter' },
      rolls: { rodeo: [6] },
      marks: [hexAt(4, 3)],
    },
  ],
  moral:
    'A 6, because this is a lesson. Brandt is Downed with nobody to help him up, so you win. A real duel has three mechs a side, and a sortie takes a squad through three battles. Rules, at the top, has the fine print.',
};

export const LESSONS: readonly Lesson[] = [budget, heat, onFoot];
