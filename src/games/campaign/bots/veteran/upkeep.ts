import { allowanceOf } from '../../../../engine/campaign/company/loadouts';
import { repairOf, repairOptions } from '../../../../engine/campaign/company/rest';
import { durabilityLeft, fullDurability } from '../../../../engine/campaign/company/stats';
import type { Command, CommandOf } from '../../../../engine/campaign/model/commands';
import { living, pilotOf } from '../../../../engine/campaign/model/lookup';
import type { Kit } from '../../../../engine/campaign/pack/catalogue';
import { heldWith } from '../../../../engine/campaign/reserves/held';
import type { Scene } from '../../../../engine/campaign/scene';
import type { Dice } from '../../../../engine/core/dice';
import { bestOf, shuffled } from '../../../../sim/choose';

/** A repair that restores less of a part than this is kept. */
const LEAST_SHARE = 0.15;

/** The share of the part that it restores. The Core counts double, and a wreck comes before all else. */
function repairWorth(scene: Scene, { pilot: id, part }: CommandOf<'repair'>): number {
  const { pack, state } = scene;
  const pilot = pilotOf(state, id);
  if (pilot.wrecked && part === 'core') return Infinity;
  const gain = repairOf(scene, id, part).durability - durabilityLeft(pack, pilot, part);
  return ((part === 'core' ? 2 : 1) * gain) / fullDurability(pack, pilot, part);
}

export function nextRepair(scene: Scene): Command | undefined {
  const useful = repairOptions(scene).filter((repair) => repairWorth(scene, repair) >= LEAST_SHARE);
  return bestOf(useful, (repair) => repairWorth(scene, repair));
}

/** A Safe Harbor is kept until a pilot is down, or there is something to mend before a battle. */
export function restIfNeeded(scene: Scene): Command | undefined {
  const { state } = scene;
  const [harbor] = heldWith(state, 'safeHarbor');
  if (!harbor) return undefined;
  const isNeeded = state.pilots.some(({ status }) => status === 'down') || (state.plan && nextRepair(scene));
  return isNeeded ? { type: 'restInHarbor', reserve: harbor.key } : undefined;
}

/** Fills any room that a pilot has for weapons and gear. Mechs stay as they were dealt. */
export function nextLoadout(scene: Scene, dice: Dice): Command | undefined {
  const filled = (carried: string[], kind: Kit['kind'], room: number): string[] => {
    if (carried.length >= room) return carried;
    const others = scene.pack.kit.filter((item) => item.kind === kind && !carried.includes(item.id));
    return [...carried, ...shuffled(others, dice).map(({ id }) => id)].slice(0, room);
  };
  for (const pilot of living(scene.state)) {
    const [{ loadout }, room] = [pilotOf(scene.state, pilot), allowanceOf(scene, pilot)];
    const [weapons, gear] = [filled(loadout.weapons, 'weapon', room.weapons), filled(loadout.gear, 'gear', room.gear)];
    if (weapons.length + gear.length > loadout.weapons.length + loadout.gear.length)
      return { type: 'setLoadout', pilot, loadout: { ...loadout, weapons, gear } };
  }
  return undefined;
}
