import { z } from 'zod';
import { count, list, modifier, name, positive } from '../../core/fields';
import { COLUMNS, ROWS } from '../../core/hex';
import { pair } from '../../core/sideSchemas';
import { ENDS } from '../board/ends';
import { MOST_ZONES } from '../board/mapSchema';
import { LOCATIONS, MOUNTS } from '../pack/build';
import { buildSchema } from '../pack/buildSchema';

/** On one side, not counting its reinforcement. */
export const MOST_MECHS = 5;

const location = z.enum(LOCATIONS);
const mount = z.enum(MOUNTS);

/** The hexes from one corner to the other, each corner as `[col, row]`. */
const corner = z.tuple([count(COLUMNS - 1), count(ROWS - 1)]);
export const areaSchema = z.object({ from: corner, to: corner });
export type Area = z.infer<typeof areaSchema>;

/** What the first side must do. The second wins by stopping it. */
export const goalSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('score') }),
  /** `mech` is a place in the second side's list. */
  z.object({ kind: z.literal('destroy'), mech: count(MOST_MECHS - 1) }),
  z.object({ kind: z.literal('hold'), zone: count(MOST_ZONES - 1) }),
  /** So many mechs must get there, or all that the side fields if that is fewer. */
  z.object({ kind: z.literal('reach'), exit: areaSchema, mechs: positive(MOST_MECHS) }),
  z.object({ kind: z.literal('survive') }),
]);
export type Goal = z.infer<typeof goalSchema>;

/** What a pilot's skills add to a mech. `stress` is taken off its Stress rolls. */
export const TUNED_STATS = [
  'core',
  'initiative',
  'evasion',
  'speed',
  'eDef',
  'sensors',
  'reactorCap',
  'stress',
] as const;
export const tuningSchema = z.partialRecord(z.enum(TUNED_STATS), modifier);
export type Tuning = z.infer<typeof tuningSchema>;

/** What a mech carries from one battle to the next. */
export const wearSchema = z.object({
  /** The Durability that each part has lost. */
  damage: z.partialRecord(location, count(9999)),
  criticals: list(location, LOCATIONS.length),
  /** F12. How often each weapon's load has been declared. */
  loadUses: z.partialRecord(mount, count(9999)),
});
export type Wear = z.infer<typeof wearSchema>;

export const ATTACK_KINDS = ['fire', 'barrage', 'aimedShot', 'overwatch', 'melee', 'charge'] as const;

/** What is used up in a battle. Each is a number of uses. */
export const mechUsesSchema = z.partialRecord(z.enum(['corePower', 'shield', 'redundantRepair']), count(9));

/** L8. The reserves that a mech is fitted with, which work by themselves. */
const fittings = {
  smartAmmo: list(mount, MOUNTS.length).optional(),
  boostedServos: z.boolean().optional(),
  jumpJets: z.boolean().optional(),
  /** 1[+] on each of these. */
  accuracyBonus: list(z.enum(ATTACK_KINDS), 9).optional(),
};

/** What a battle gives a mech that no part of it has a number for. */
export const perksSchema = z.object({
  initiative: modifier.optional(),
  stress: modifier.optional(),
  ...fittings,
  slagShielded: z.boolean().optional(),
});

const battleMechSchema = z.object({
  build: buildSchema,
  /** The pilot's own name, in place of the pack's. */
  pilotName: name.optional(),
  tuning: tuningSchema.optional(),
  wear: wearSchema.optional(),
  uses: mechUsesSchema.optional(),
  /** More uses of a weapon's Limited load. */
  ammo: z.partialRecord(mount, count(9)).optional(),
  ...fittings,
});
export type BattleMech = z.infer<typeof battleMechSchema>;

const battleSideSchema = z.object({
  name,
  mechs: z.array(battleMechSchema).min(1).max(MOST_MECHS),
  /** By default, the deployment rows of its end. */
  deployment: areaSchema.optional(),
  /** It arrives as `round` begins or, with no round, when it is called. */
  reinforcement: z.object({ build: buildSchema, round: positive().optional() }).optional(),
  bombardments: count(9).optional(),
  slagShielded: z.boolean().optional(),
  orbitalDrop: z.boolean().optional(),
  advisor: z.boolean().optional(),
});
export type BattleSide = z.infer<typeof battleSideSchema>;

/** A game of one to five mechs a side, with a goal. It has no picks, no roll-off and no Team Cap. */
export const battleSetupSchema = z.object({
  title: z.string().min(1).max(120).optional(),
  sides: pair(battleSideSchema),
  /** The first side's end. */
  end: z.enum(ENDS),
  rounds: positive(20),
  goal: goalSchema,
});
export type BattleSetup = z.infer<typeof battleSetupSchema>;

const mechOutcomeSchema = z.object({
  wear: wearSchema,
  fate: z.enum(['standing', 'destroyed', 'meltdown']),
  /** How many of its uses it spent. */
  spent: mechUsesSchema,
});
export type MechOutcome = z.infer<typeof mechOutcomeSchema>;

/** How a battle ended for the first side, and what is left of both. Mechs are in the set-up's order. */
export const battleOutcomeSchema = z.object({
  result: z.enum(['won', 'lost', 'withdrew']),
  rounds: count(99),
  mechs: pair(list(mechOutcomeSchema, MOST_MECHS)),
  /** How many the first side spent, and whether its reinforcement came. */
  bombardments: count(9),
  reinforced: z.boolean(),
});
export type BattleOutcome = z.infer<typeof battleOutcomeSchema>;
