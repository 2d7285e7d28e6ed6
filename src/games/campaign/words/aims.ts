import type { Aims } from '../../../saves/game';

/** The aims that players rate, by their names in a save. */
export const AIM_TEXTS: Aims = {
  story: { name: 'A story with dice', claim: 'It felt like a story, and never like filling in a form.' },
  choices: { name: 'Choices that cost', claim: 'I had to give something up to get what I wanted.' },
  odds: { name: 'Honest odds', claim: 'Before each roll I knew my chances, and what failure would bring.' },
  failure: { name: 'Failure moves on', claim: 'A failed roll made the story better, and never stopped it.' },
  joined: { name: 'One campaign', claim: 'The scenes changed the battles, and the battles changed the story.' },
  company: { name: 'Pilots to care about', claim: 'I minded what happened to them.' },
  pace: { name: 'A good length', claim: 'The mission never dragged.' },
};

/** What a player names as having decided a mission. */
export const DECIDER = 'moment';
