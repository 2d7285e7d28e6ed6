import type { Terrain } from '../../../engine/overcharge/board/map';
import type { Hazard, Thing } from '../../../engine/overcharge/board/mapSchema';
import type { Goal } from '../../../engine/overcharge/pack/battles';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { counted } from '../../../saves/words';
import { SEVERITY_NAMES } from './labels';

/** What a kind of hex does. Empty for one that does nothing. */
export function terrainText({ numbers: { ground } }: Pack, terrain: Terrain): string {
  const texts: Partial<Record<Terrain, string>> = {
    rough: `A step into it costs ${ground.roughCost} Speed.`,
    basicWall: "It stops movement and sight, but a mech's ranged weapon goes through one hex of it, within Sensors.",
    reinforcedWall: 'It stops movement, sight and every weapon.',
    indoors: 'Only a character on foot fits.',
    exit: 'The squad and its captives may leave the battle from here.',
  };
  return texts[terrain] ?? '';
}

export function hazardText({ numbers: { hazards, checks } }: Pack, { severity, type, check }: Hazard): string {
  const saved = check ? ` A d6 + Engineering of ${checks.needed} or more prevents it.` : '';
  return `${SEVERITY_NAMES[severity]} hazard: ${hazards[severity]} ${type} damage, once a turn, to whoever enters or ends a turn there.${saved}`;
}

/** O23. What an Interact does to a thing, and who can take it. */
export function thingText(
  { numbers: { duel } }: Pack,
  { kind, ap, onFoot }: Omit<Thing, 'column' | 'row'>,
  mode: 'duel' | 'sortie',
): string {
  const does = {
    door: 'opens or shuts it. Shut, it is a reinforced wall',
    terminal: `takes it. ${mode === 'duel' ? `It scores ${duel.terminalPoints} for its holder` : 'It counts towards a goal to hold'} as each round ends`,
    works: 'wrecks it, towards a goal of sabotage',
    cargo: 'takes it, and gives the squad one more repair',
  }[kind];
  return `An Interact of ${ap} AP${onFoot ? ', on foot only,' : ''} ${does}.`;
}

/** O34. What the squad must do. */
export function goalText({ kind, count }: Goal): string {
  switch (kind) {
    case 'hold':
      return `Hold terminals for ${counted(count, 'point')}: each one held as a round ends counts 1.`;
    case 'sabotage':
      return `Wreck ${count} of the works.`;
    case 'rescue':
      return `Get ${counted(count, 'captive')} up, and out by an exit.`;
    case 'escape':
      return `Get ${counted(count, 'pilot')} out by an exit.`;
  }
}

/** Such as "1 of 3 works wrecked". */
export function goalProgress({ kind, count }: Goal, progress: number): string {
  const whole = {
    hold: `${counted(count, 'point')} for terminals`,
    sabotage: `${count} works wrecked`,
    rescue: `${counted(count, 'captive')} rescued`,
    escape: `${counted(count, 'pilot')} out`,
  }[kind];
  return `${Math.min(progress, count)} of ${whole}`;
}
