import { z } from 'zod';
import { count, id } from '../../core/fields';
import { player } from '../../core/people';
import { pair, side } from '../../core/sideSchemas';
import { variant } from '../../core/variant';
import { buildsSchema } from '../pack/squad';
import { LASTING_EFFECTS } from '../pack/terms';
import { aim, hex, hexes, slot, unitId } from './terms';

/** O16. Whether a melee weapon knocks back is the attacker's choice. Other weapons ignore it. */
const knockback = z.boolean();

/** All that a character does in a turn, but for ending it. */
const ACTIONS = [
  /** O23. A route lists every hex entered. As many Moves are taken as it needs, after the Speed left from earlier ones. */
  variant('walk', { route: hexes }),
  /** O9. One straight line, to an altitude above the ground there. At 0 the mech lands. */
  variant('fly', { hex, altitude: count(12) }),
  variant('stand', {}),
  variant('fight', { weapon: id, aim, thrown: z.boolean(), knockback }),
  variant('interact', { thing: slot }),
  variant('pickUp', { slot }),
  variant('helpUp', { unit: unitId }),
  variant('brace', {}),
  variant('disengage', {}),
  variant('overcharge', {}),
  variant('shutDown', {}),
  variant('bootUp', {}),
  /** O28. The three ways to Stabilize. */
  variant('reload', {}),
  variant('endEffect', { effect: z.enum(LASTING_EFFECTS) }),
  variant('cool', {}),
  variant('tech', { system: id, unit: unitId }),
  variant('teleport', { system: id, hex }),
  variant('treat', { system: id, unit: unitId }),
  variant('mount', { unit: unitId }),
  variant('dismount', { hex }),
  /** O31. What the rider does if the die allows. */
  variant('rodeo', { unit: unitId, intent: z.enum(['enter', 'gut']) }),
  /** O34. From an exit hex. */
  variant('leave', {}),
] as const;

export const commandSchema = z.discriminatedUnion('type', [
  /** O34. Two `duels` are a match. */
  variant('beginDuel', { players: pair(player), map: id, duels: z.literal([1, 2]), squads: pair(buildsSchema) }),
  /** The squad is the first side, and the GM the second. The battles are drawn, unless they are given. */
  variant('beginSortie', { players: pair(player), squad: buildsSchema, battles: z.array(id).max(6).nullable() }),
  variant('chooseEnd', { end: z.literal([0, 1]) }),
  /** A hex for each unit of the decision, in its order. */
  variant('deploy', { hexes }),
  variant('concede', { side }),
  /** O4. A pilot or a drone. */
  variant('pick', { unit: unitId }),
  ...ACTIONS,
  variant('endTurn', {}),
  /** O18. Fights the mech that is moving. */
  variant('react', { weapon: id, knockback }),
  /** Declines a Reaction, or ends the repairs. */
  variant('pass', {}),
  /** O32. `by` is the pilot whose repair is spent. */
  variant('repairHp', { by: unitId, unit: unitId }),
  variant('repairGear', { by: unitId, unit: unitId, slot }),
  variant('rebuild', { by: z.array(unitId).max(9), unit: unitId }),
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<T extends Command['type']> = Extract<Command, { type: T }>;
export type Action = z.infer<(typeof ACTIONS)[number]>;
export type ActionType = Action['type'];

export const ACTION_TYPES: readonly ActionType[] = ACTIONS.map(({ shape }) => shape.type.value);

export const isAction = (command: Command): command is Action => ACTION_TYPES.includes(command.type as ActionType);
