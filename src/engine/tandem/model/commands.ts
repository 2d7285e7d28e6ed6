import { z } from 'zod';
import { count, id, positive } from '../../core/fields';
import { player } from '../../core/people';
import { pair, side } from '../../core/sideSchemas';
import { variant } from '../../core/variant';
import { crewPlanSchema, loadoutSchema, MOST_CREWS, readyCrewSchema, TOP_LEVEL } from '../pack/crewPlan';
import { declaration, heading, square, squares, target, unitId } from './terms';

const eachCrew = <T extends z.ZodType>(schema: T): z.ZodArray<T> => z.array(schema).max(MOST_CREWS);

/** Crews that are given at the start skip the muster and the first loadout, and take the seats that suit their rolls. */
const dealt = eachCrew(readyCrewSchema).nullable();

/** T6. The one Action of a turn. */
const ACTIONS = [
  variant('attack', { weapon: id, target }),
  variant('aim', {}),
  variant('overwatch', { weapon: id }),
  variant('shove', { unit: unitId, result: z.enum(['push', 'prone']) }),
  variant('grapple', { unit: unitId }),
  variant('breakFree', {}),
  variant('takeCover', {}),
  variant('scan', { unit: unitId }),
  /** A line runs from `square` along `heading`, which other shapes ignore. A drone goes to the mech on `square`. */
  variant('callOrder', { order: id, square, heading }),
  variant('camouflage', {}),
  variant('hide', {}),
  variant('manTurret', { square }),
  variant('pickUpCover', { square }),
  variant('putDownCover', { square, heading }),
  variant('putOutFire', {}),
  variant('selfDestruct', { module: id }),
  variant('firebomb', { module: id, square }),
  variant('jump', { module: id }),
  variant('removeHarpoon', {}),
  variant('pushTheMachine', {}),
  variant('callSpare', { chassis: id, square }),
] as const;

export const commandSchema = z.discriminatedUnion('type', [
  /** T30. Two `duels` are a match. */
  variant('beginDuel', {
    players: pair(player),
    map: id,
    level: count(TOP_LEVEL),
    duels: z.literal([1, 2]),
    dealt: pair(dealt),
  }),
  /** The players are the first side, and the GM the second. */
  variant('beginCareer', { players: pair(player), crews: positive(MOST_CREWS).min(2), dealt }),
  /** T1. `pilotRoll` says which of the crew's two rolled characters is the Pilot. */
  variant('muster', { crews: eachCrew(crewPlanSchema.extend({ pilotRoll: z.literal([0, 1]) })) }),
  variant('chooseOrders', { loadouts: eachCrew(loadoutSchema) }),
  /** A square for each unit of the decision, in its order. */
  variant('deploy', { squares: eachCrew(square) }),
  /** It gives up the whole match or career. A mission is given up by leaving it. */
  variant('concede', { side }),
  variant('quickRepairs', { unit: unitId }),
  variant('chooseRepair', { restore: z.enum(['metal', 'heat']) }),
  /** T27. Every crew as it is to be for the next mission. */
  variant('refit', { crews: eachCrew(crewPlanSchema) }),

  /** T4. For every character of the side that will have a turn. */
  variant('declare', { declarations: z.array(declaration).max(60) }),
  /** T7. A route lists every square entered. A `free` move costs Heat, and leaves the Action as it was declared. */
  variant('move', { route: squares, free: z.boolean(), thrusters: z.boolean() }),
  variant('standUp', { free: z.boolean() }),
  /** T29. Ends a Boost Jump. Only a melee attack may follow it. */
  variant('land', { square }),
  /** T25. From an exit square, at any point of the Pilot's turn. */
  variant('leave', {}),
  variant('endTurn', {}),
  ...ACTIONS,

  variant('takeOverwatchShot', {}),
  /** Answers a blow with a Magnetic Shield or an Emergency Repair. */
  variant('react', { module: id }),
  /** Declines a Reaction, or Quick Repairs. */
  variant('pass', {}),
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<T extends Command['type']> = Extract<Command, { type: T }>;
export type Action = z.infer<(typeof ACTIONS)[number]>;
export type ActionType = Action['type'];

export const ACTION_TYPES: readonly ActionType[] = ACTIONS.map(({ shape }) => shape.type.value);

export const isAction = (command: Command): command is Action => ACTION_TYPES.includes(command.type as ActionType);
