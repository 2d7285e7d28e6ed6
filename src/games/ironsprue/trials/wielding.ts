import type { Command } from '../../../engine/ironsprue/model/commands';
import type { GameEvent } from '../../../engine/ironsprue/model/events';
import type { MechId } from '../../../engine/ironsprue/model/terms';
import { type Mount, MOUNTS } from '../../../engine/ironsprue/pack/build';

/**
 * Gives a function to hand each event of a game to, with its command. For a volley or a strike it gives back the mount
 * of the weapon, which the event only names: two weapons may have one name.
 */
export function mountReader(): (event: GameEvent, command: Command) => Mount | undefined {
  const watching = new Map<MechId, Mount>();
  const pools = new Map<MechId, readonly { source: string }[]>();
  let declared: Mount[] = [];
  return (event, command) => {
    if (event.type === 'attackDeclared') declared = event.volleys.map(({ weapon }) => weapon);
    else if (event.type === 'overwatchSet') watching.set(event.mech, event.watch.weapon);
    else if (event.type === 'poolRolled') pools.set(event.mech, event.dice);
    else if (event.type === 'strikeDeclared')
      return MOUNTS.find((mount) => mount === pools.get(event.mech)?.[event.die]?.source);
    if (event.type !== 'volleyBegan') return undefined;
    if (event.kind === 'overwatch') return watching.get(event.mech);
    return command.type === 'backupFire' && event.kind === 'backupFire' ? command.weapon : declared.shift();
  };
}
