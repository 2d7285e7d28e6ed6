import type { Aims } from '../../../saves/game';

/** The aims that players rate, by their names in a save. */
export const AIM_TEXTS: Aims = {
  declaring: { name: 'Declaring matters', claim: 'Choosing speeds was a real decision in every round.' },
  order: { name: 'A readable round', claim: 'I could tell who would act when, and why each roll came out as it did.' },
  crew: { name: 'A crew of two', claim: 'My Pilots and my Operators both had something worth doing.' },
  orders: { name: 'Orders earn their place', claim: 'Orders changed the fight without deciding it by themselves.' },
  tension: { name: 'Tense to the end', claim: 'The result stayed in doubt until late.' },
  pace: { name: 'A brisk game', claim: 'It moved quickly, at about twenty minutes for a duel or a battle.' },
};
