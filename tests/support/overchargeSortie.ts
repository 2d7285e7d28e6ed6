import { overchargeSamplePack } from './overchargeSamplePack';

const [hold, sabotage] = overchargeSamplePack.battles;

/** Two battles of one round, the first of which cannot be won, against a mech that lasts long enough to leave some damage. */
export const shortSortiePack = {
  ...overchargeSamplePack,
  numbers: { ...overchargeSamplePack.numbers, sortie: { battles: 2, battlesToWin: 1, rounds: 1 } },
  enemies: overchargeSamplePack.enemies.map((enemy) =>
    enemy.kind === 'mech' ? { ...enemy, hp: 60, weapons: ['field-rifle', 'rivet-gun'] } : enemy,
  ),
  battles: [
    {
      ...hold!,
      name: 'The Gate',
      briefing: 'Hold the gate.',
      lost: 'The gate falls.',
      goal: { kind: 'hold', count: 2 },
    },
    { ...sabotage!, name: 'The Mill', briefing: 'Stop the mill.', danger: 1 },
  ],
};
