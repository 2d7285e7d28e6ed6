import type { Tuning, Wear } from '../../ironsprue/battle/setup';
import { assemble } from '../../ironsprue/build/assemble';
import { type Location, LOCATIONS } from '../../ironsprue/pack/build';
import { NO_WEAR, pilotOf } from '../model/lookup';
import type { Pilot, PilotId } from '../model/terms';
import type { Pack } from '../pack/pack';
import type { Loadout, Sheet } from '../pack/sheet';
import { assignedTo } from '../reserves/held';
import type { Scene } from '../scene';

/** N14. */
export const fullHp = ({ numbers: { pilot } }: Pack, level: number): number =>
  pilot.hp + Math.floor(level / pilot.levelsPerHp);

/** A sheet at LL0, in a company of this level. */
export const freshPilot = (pack: Pack, sheet: Sheet, level: number): Pilot => ({
  ...sheet,
  hp: fullHp(pack, level),
  status: 'standing',
  rattled: false,
  wear: NO_WEAR,
  wrecked: false,
  repairsSpent: 0,
  corePowerSpent: 0,
  unspent: level,
  actionsLeft: 0,
  ownLoadout: null,
});

export const kitOf = ({ armor, weapons, gear }: Loadout): string[] => [...(armor ? [armor] : []), ...weapons, ...gear];

/** N12. What a pilot's skills add to their mech. */
export function tuningOf({ numbers }: Pack, { hull, agility, systems, engineering }: Sheet['skills']): Tuning {
  const rate = numbers.skills;
  const all: Tuning = {
    core: hull * rate.corePerHull,
    initiative: agility * rate.initiativePerAgility,
    evasion: Number(agility >= rate.firstEvasionAt) + Number(agility >= rate.secondEvasionAt),
    speed: Number(agility >= rate.speedAt),
    eDef: systems * rate.eDefPerSystems,
    sensors: Math.floor(systems / rate.systemsPerSensors),
    reactorCap: Math.floor(engineering / rate.engineeringPerReactorCap),
    stress: Math.floor(engineering / rate.engineeringPerStress),
  };
  return Object.fromEntries(Object.entries(all).filter(([, gain]) => gain !== 0));
}

export const fullDurability = (pack: Pack, { loadout, skills }: Sheet, part: Location): number =>
  assemble(pack.table, loadout.mech).parts[part].durability +
  (part === 'core' ? (tuningOf(pack, skills).core ?? 0) : 0);

/** N13. Damage stays with its location through a refit, which never destroys a mech or brings one back. */
export function durabilityLeft(pack: Pack, pilot: Pilot, part: Location): number {
  const left = fullDurability(pack, pilot, part) - (pilot.wear.damage[part] ?? 0);
  if (part !== 'core') return Math.max(0, left);
  return pilot.wrecked ? 0 : Math.max(1, left);
}

/** A pilot's wear as it fits the mech that they have now, with one part at a new Durability if that is given. */
export function wearOf(pack: Pack, pilot: Pilot, changed: Partial<Record<Location, number>> = {}): Wear {
  const left = (part: Location): number => changed[part] ?? durabilityLeft(pack, pilot, part);
  const lost = LOCATIONS.map((part) => [part, fullDurability(pack, pilot, part) - left(part)] as const);
  return {
    damage: Object.fromEntries(lost.filter(([, amount]) => amount > 0)),
    criticals: pilot.wear.criticals.filter((part) => left(part) > 0),
    loadUses: pilot.wear.loadUses,
  };
}

/** N12. */
export const repairsFromHull = ({ numbers }: Pack, hull: number): number =>
  Math.floor(hull / numbers.skills.hullPerRepair);

/** N12, N15, N23. */
export function repairCap({ pack, state }: Scene, id: PilotId): number {
  const { numbers } = pack;
  const extra = assignedTo(state, 'extraRepairs', id).length * numbers.reserves.extraRepairs;
  return numbers.mission.repairs + repairsFromHull(pack, pilotOf(state, id).skills.hull) + extra;
}

export const repairsLeft = (scene: Scene, id: PilotId): number =>
  Math.max(0, repairCap(scene, id) - pilotOf(scene.state, id).repairsSpent);

/** N17, N23. */
export const corePowerLeft = ({ pack, state }: Scene, id: PilotId): number =>
  Math.max(
    0,
    pack.numbers.mission.corePower + assignedTo(state, 'coreBattery', id).length - pilotOf(state, id).corePowerSpent,
  );
