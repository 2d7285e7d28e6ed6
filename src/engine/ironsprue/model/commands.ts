import { z } from 'zod';
import { ENDS } from '../board/ends';
import { id } from '../../core/fields';
import { situationSchema } from './situation';
import { ammo, defence, dieIndex, hex, location, mechId, mount, pick, player, route, share, watch } from './terms';
import { pair, side } from '../../core/sideSchemas';
import { variant } from '../../core/variant';
import { battleSetupSchema } from '../battle/setup';

const volley = { weapon: mount, ammo, target: mechId };

export const commandSchema = z.discriminatedUnion('type', [
  /** With a `situation` the game is staged: it begins there, and not with the picking of teams. */
  variant('beginMatch', {
    players: pair(player),
    length: z.literal([1, 3]),
    pool: z.array(id).max(500),
    situation: situationSchema.optional(),
  }),
  variant('beginBattle', { setup: battleSetupSchema, map: id }),
  variant('pickTeam', pick.shape),
  variant('chooseEnd', { end: z.enum(ENDS) }),
  variant('place', { mech: mechId, hex }),
  variant('activate', { mech: mechId }),
  variant('concede', { side, scope: z.enum(['game', 'match']) }),

  /** A route lists every hex entered, and not the one left. */
  variant('move', { route }),
  variant('stand', {}),
  variant('endActivation', {}),
  variant('fire', volley),
  variant('boost', {}),
  variant('lockOn', { target: mechId }),
  variant('brace', {}),
  variant('vent', {}),
  variant('prepare', {}),
  variant('barrage', { volleys: pair(z.object(volley)) }),
  variant('aimedShot', { ...volley, part: location }),
  variant('overwatch', watch.shape),
  variant('melee', { target: mechId }),
  variant('charge', { target: mechId, route }),
  variant('stabilize', { part: location.nullable() }),

  variant('corePower', {}),
  variant('redundantRepair', { part: location.nullable() }),
  variant('shield', { hex }),
  /** The side is then asked where to place it. */
  variant('reinforce', {}),
  variant('bombard', { hex }),

  /** `step` counts along the route from 0, the starting hex. */
  variant('takeOverwatchShot', { step: z.int().min(0), ammo }),
  variant('defend', defence.shape),
  variant('backupFire', { weapon: mount, ammo }),
  variant('pass', {}),

  variant('shareDice', share.shape),
  variant('strike', { die: dieIndex, part: location }),
  variant('grapple', { die: dieIndex }),
  variant('parry', { dice: z.array(dieIndex).max(99) }),
  variant('push', {}),
  variant('throw', { hex }),
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<T extends Command['type']> = Extract<Command, { type: T }>;
