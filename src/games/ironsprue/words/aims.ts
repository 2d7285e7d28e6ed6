/** The six aims that players rate, by their names in a save. */
export const AIM_TEXTS = {
  decisions: { name: 'Real choices', claim: 'Every activation gave me something worth thinking about.' },
  dice: { name: 'Readable dice', claim: 'I could see why each roll turned out as it did.' },
  story: { name: 'A story of parts', claim: 'I would retell this game by what broke, not by numbers.' },
  comeback: { name: 'A way back', claim: 'The side that fell behind still had a real chance.' },
  pace: { name: 'Twenty minutes', claim: 'The game moved briskly, and ended on time.' },
  build: { name: 'Builds matter', claim: 'A choice of parts helped to decide the game.' },
} as const;
