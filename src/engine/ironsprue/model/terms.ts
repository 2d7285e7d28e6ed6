import { pair, side } from '../../core/sideSchemas';
import { z } from 'zod';
import { AIM_COUNT } from '../../core/cone';
import { HEX_COUNT } from '../../core/hex';
import { buildSchema } from '../pack/buildSchema';
import { LOCATIONS, MOUNTS, ROSTER_SIZE, TEAM_SIZE } from '../pack/build';
import { id, name } from '../../core/fields';
import { MOST_MECHS } from '../battle/setup';

/** L1, L4. The most mechs that a side can have in any game: a battle's, and its reinforcement. */
export const MOST_FIELDED = MOST_MECHS + 1;

/** A fielded mech, counted from 0: the first side's, then the second's, then reinforcements as they come. */
export const mechId = z
  .int()
  .min(0)
  .max(2 * MOST_FIELDED - 1);
export type MechId = number;

export const hex = z
  .int()
  .min(0)
  .max(HEX_COUNT - 1);
export const route = z.array(hex).max(200);
export const location = z.enum(LOCATIONS);
export const mount = z.enum(MOUNTS);
const rosterPlace = z
  .int()
  .min(0)
  .max(ROSTER_SIZE - 1);

export const QUICK_ACTIONS = ['fire', 'boost', 'lockOn', 'brace', 'vent', 'prepare'] as const;
export const FULL_ACTIONS = ['barrage', 'aimedShot', 'overwatch', 'melee', 'charge', 'stabilize'] as const;
export const ACTIONS = [...QUICK_ACTIONS, ...FULL_ACTIONS] as const;
export const action = z.enum(ACTIONS);
export type Action = z.infer<typeof action>;

/** L4 to L7. What a mech can do only in a battle, and only as often as the set-up says. */
export const BATTLE_ACTIONS = ['corePower', 'redundantRepair', 'shield', 'reinforce', 'bombard'] as const;
export type BattleAction = (typeof BATTLE_ACTIONS)[number];

/** F12. What a volley is declared with. */
export const ammo = z.enum(['standard', 'load', 'overdrive']);
export type Ammo = z.infer<typeof ammo>;

export const volleyOrder = z.object({ weapon: mount, ammo, target: mechId, part: location.optional() });
export type VolleyOrder = z.infer<typeof volleyOrder>;

export const volleyKind = z.enum(['fire', 'barrage', 'aimedShot', 'overwatch', 'backupFire']);
export type VolleyKind = z.infer<typeof volleyKind>;

export const attackAction = z.enum(['fire', 'barrage', 'aimedShot', 'melee', 'charge']);
export type AttackAction = z.infer<typeof attackAction>;

/** E7. A weapon, one of the twelve aims, and the elevation watched. */
export const watch = z.object({
  weapon: mount,
  aim: z
    .int()
    .min(0)
    .max(AIM_COUNT - 1),
  level: z.int().min(0).max(9),
});
export type Watch = z.infer<typeof watch>;

/** E2. A Guard or an Evade on behalf of one target. */
export const defence = z.object({ kind: z.enum(['guard', 'evade']), target: mechId });
export type Defence = z.infer<typeof defence>;

const CONDITION_SOURCES = [
  'locked',
  'highGround',
  'bond',
  'enraged',
  'ability',
  'support',
  'overwatch',
  'prone',
  'hardCover',
  'foliage',
  'adjacent',
  'aimedShot',
  'heavy',
  'indirect',
  'headless',
  'evade',
  'jam',
  'longRange',
  'shield',
  'accuracyBonus',
] as const;

/** F3. Bonus dice are positive and penalty dice negative. `name` is the Ability's, if one gave or cancelled them. */
export const condition = z.object({ source: z.enum(CONDITION_SOURCES), dice: z.int(), name: name.optional() });
export type Condition = z.infer<typeof condition>;

/** A2. The dice left after cancelling, and what they add. */
export const conditionRoll = z.object({ conditions: z.array(condition), dice: z.array(z.int()), result: z.int() });
export type ConditionRoll = z.infer<typeof conditionRoll>;

/** Why a mech was harmed. `by` is the enemy responsible, and null for its own Heat or the environment. */
export const cause = z.object({
  kind: z.enum(['shot', 'strike', 'push', 'throw', 'slag', 'fall', 'meltdown', 'blast']),
  by: mechId.nullable(),
  weapon: z.string().optional(),
});
export type Cause = z.infer<typeof cause>;

/** I1, J2. The roster places fielded, and any loads changed since the last game. */
export const pick = z.object({
  team: z.array(rosterPlace).length(TEAM_SIZE),
  loads: z.array(z.object({ mech: rosterPlace, weapon: mount, load: id.nullable() })).max(ROSTER_SIZE * MOUNTS.length),
});
export type TeamPick = z.infer<typeof pick>;

/** Only in a staged game is a roster short of four. */
export const player = z.object({ name, roster: z.array(buildSchema).min(1).max(ROSTER_SIZE) });
export type Player = z.infer<typeof player>;

/** A player as events have it. In a battle the roster is the side's mechs, and then its reinforcement. */
export const fielder = player.extend({ roster: z.array(buildSchema).min(1).max(MOST_FIELDED) });

export const gameResult = z.object({
  map: id,
  winner: side.nullable(),
  /** `goal` is a battle's: met if the first side won, and else failed. */
  reason: z.enum(['wipeOut', 'score', 'hull', 'draw', 'conceded', 'goal']),
  score: pair(z.int()),
  hull: pair(z.object({ left: z.int(), of: z.int() })),
});
export type GameResult = z.infer<typeof gameResult>;

export const meleeWeapon = z.enum(['rightHand', 'leftHand', 'bash']);
export type MeleeWeapon = z.infer<typeof meleeWeapon>;

/** F11. One die of a pool. `rerolled` is the face that Enraged replaced. */
export const poolDie = z.object({
  source: z.enum([...meleeWeapon.options, 'shield']),
  die: z.int(),
  rerolled: z.int().optional(),
  total: z.int(),
  success: z.boolean(),
});
export type PoolDie = z.infer<typeof poolDie>;

/** F11. How many bonus dice each hand's weapon gets. */
export const share = z.object({ rightHand: z.int().min(0), leftHand: z.int().min(0) });
export type Share = z.infer<typeof share>;

export const dieIndex = z.int().min(0).max(199);
