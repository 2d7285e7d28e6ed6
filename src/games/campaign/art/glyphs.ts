import { oval } from './sketch/outlines';

/** What is tinted, and what is only a line: paths in a square of 24. */
export type Glyph = readonly [tinted: string, lines: string];

const SHIELD = 'M12 2l8 3v7q0 7-8 10q-8-3-8-10V5Z';
const WRENCH = 'M3 18l8-8q-2-8 6-8l-3 4 1 3 3 1 4-3q0 8-8 6l-8 8Z';

export const FREE_TEXT: Glyph = ['M3 3h9l10 10-9 9L3 12Z', `${oval(7.5, 7.5, 1)}M10 13l3 3M13 10l4 4`];

export const RESERVE_GLYPHS: Record<string, Glyph> = {
  access: [oval(7.5, 7.5, 5), 'M11 11l10 10M16 16l-3 3M19 19l-2.5 2.5M6.5 6.5h.1'],
  backing: [`M8 14l-2 8 6-3 6 3-2-8Z${oval(12, 9, 7)}`, oval(12, 9, 3)],
  supplies: ['M3 8l3-4h12l3 4v13H3Z', 'M3 8h18M10 4v9h4V4M6 18h4'],
  disguise: ['M2 7q5-2 10 1q5-3 10-1q0 11-6 10l-4-2-4 2q-6 1-6-10Z', 'M5.5 11l4 1.5M18.5 11l-4 1.5'],
  diversion: ['M3 11l5-2 7 11-6 2Z', 'M8 9q0-4 5-3M17 2v2M21 6h2M17 9v2M20 3l1-1M20 9l1 1M16.5 6.5h1'],
  blackmail: ['M2 5h20v14H2Z', `M2 5l8 6M22 5l-8 6${oval(12, 13, 2.5)}`],
  reputation: ['M12 2l3 7 7 .5-5.5 5 2 7.5-6.5-4-6.5 4 2-7.5L2 9.5 9 9Z', ''],
  safeHarbor: [oval(12, 5, 3), 'M12 8v14M8 11h8M3 15q1 7 9 7t9-7M2 18l1-3 3 2M22 18l-1-3-3 2'],
  tracking: ['M12 22Q5 14 5 9a7 7 0 0 1 14 0q0 5-7 13Z', oval(12, 9, 2.5)],
  knowledge: ['M2 5q6-2 10 1q4-3 10-1v14q-6-2-10 1q-4-3-10-1Z', 'M12 6v14M5 9l4 1M5 13l4 1M15 10l4-1M15 14l4-1'],
  ammo: ['M4 21V9q0-4 3-7q3 3 3 7v12ZM14 21V9q0-4 3-7q3 3 3 7v12Z', 'M4 10h6M14 10h6M4 18h6M14 18h6'],
  rentedGear: ['M2 6h16v5h-8l-2 8H3l2-8H2ZM15 16l2-2 2 2v6h-4Z', 'M18 8h4M17 11v3'],
  extraRepairs: [WRENCH, 'M19 16v6M16 19h6'],
  coreBattery: ['M6 5h3V2h6v3h3v17H6Z', 'M13 8l-3.5 5.5h5L11 19'],
  deployableShield: ['M2 20a10 13 0 0 1 20 0Z', `M12 20v-5${oval(12, 13.5, 1.5)}M6 4q6-4 12 0`],
  redundantRepair: [oval(12, 12, 5.5), 'M12 9.5v5M9.5 12h5M21 8A10 10 0 1 0 22 13M22 3l-1 5-4-2'],
  systemsReinforcement: ['M5 5h14v14H5Z', 'M9 2v3M15 2v3M9 19v3M15 19v3M2 9h3M2 15h3M19 9h3M19 15h3M9 14l3-4 3 4'],
  smartAmmo: ['M11 9l4-4q3-3 7-3q0 4-3 7l-4 4Z', 'M11 13q-2 2 0 5t-3 4t-5-4M14 6l4 4'],
  boostedServos: [oval(15, 12, 7), `${oval(15, 12, 2)}M2 7h4M1 12h4M2 17h4M15 5v2M15 17v2M8 12h2M20 12h2`],
  jumpJets: ['M4 13L6 3h3l2 10ZM13 13l2-10h3l2 10Z', 'M5 16l2.5 6 2.5-6M14 16l2.5 6 2.5-6M10 7h4'],
  scouting: [oval(6, 16, 4.5) + oval(18, 16, 4.5), 'M2 14L6 4h3l1.5 12M22 14L18 4h-3l-1.5 12M10 10h4'],
  vehicle: ['M2 5h12v3h5l3 5v4H2Z', `M14 8v5h8${oval(7, 18, 2.5)}${oval(17, 18, 2.5)}`],
  reinforcements: ['M3 10l9-7 9 7v4l-9-7-9 7Z', 'M3 21l9-7 9 7M12 19v3'],
  environmentalShielding: ['M2 13a10 9 0 0 1 20 0Z', 'M12 13v7q-2 4-5 0M3 2L2 4M22 2l-1 2M12 2v2'],
  accuracyBonus: [oval(12, 12, 7.5), `M12 1v6M12 17v6M1 12h6M17 12h6${oval(12, 12, 1)}`],
  bombardment: ['M8 2l4 3 4-3v5l-2 1q3 6-2 10q-5-4-2-10L8 7Z', 'M3 22h18M6 19l-3-4M18 19l3-4'],
  extendedHarness: ['M5 3h4l3 5 3-5h4l2 18H3Z', 'M12 8v13M6 13h3v5H6ZM15 13h3v5h-3Z'],
  ambush: ['M2 21l1-7 3 3 3-5 3 5 3-5 3 5 3-3 1 7Z', 'M4 5l6 3q-5 2-6-3M20 5l-6 3q5 2 6-3'],
  orbitalDrop: ['M9 8h6l4 9q-7 6-14 0Z', 'M12 1v4M6 3v6M18 3v6M6 15h12'],
  advisor: ['M3 3h18v14h-9l-5 5v-5H3Z', 'M6 10h2l2-4 3 8 2-4h3'],
};

export const GLYPHS = {
  hull: [SHIELD, 'M12 2v20M4 11h16'],
  agility: ['M9 4h5l8 8-8 8H9l8-8Z', 'M3 6l6 6-6 6'],
  systems: [oval(12, 11, 3), 'M12 14v8M8 22h8M7 6q-4 5 0 10M17 6q4 5 0 10M4 3q-6 8 0 16M20 3q6 8 0 16'],
  engineering: [WRENCH, ''],
  harm: ['M12 21Q2 14 2 8a5 5 0 0 1 10-2a5 5 0 0 1 10 2q0 6-10 13Z', 'M12 6l-2 4 4 3-2 4'],
  rest: ['M12 3a9 9 0 1 0 9 11Q10 16 12 3Z', 'M17 3h4l-4 5h4'],
  battle: ['M2 2l5 1 11 12-3 3L3 7ZM22 2l-5 1L6 15l3 3L21 7Z', 'M13 20l7-7M11 20l-7-7M17 17l4 4M7 17l-4 4'],
  check: ['M12 2l9 5v10l-9 5-9-5V7Z', 'M12 7l5 9H7ZM12 2v5M3 7l9 0 9 0M3 7l4 9-4 1M21 7l-4 9 4 1M7 16l5 6 5-6'],
  tell: ['M3 4h18v12H11l-5 5v-5H3Z', 'M7 8h10M7 12h6'],
  reserve: FREE_TEXT,
  time: ['M6 3h12q0 6-5 9q5 3 5 9H6q0-6 5-9Q6 9 6 3Z', 'M4 3h16M4 21h16M9 18h6'],
  briefing: ['M5 4h14v18H5Z', 'M9 2h6v4H9ZM8 11h8M8 14h8M8 17h5'],
  overrule: ['M13 2l9 9-4 4-9-9Z', 'M13 11l-9 9M12 22h10'],
  end: ['M5 4q4-2 8 0t8 0v10q-4 2-8 0t-8 0Z', 'M5 2v20'],
} as const satisfies Record<string, Glyph>;
