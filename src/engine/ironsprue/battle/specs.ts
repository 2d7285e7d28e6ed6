import { assemble } from '../build/assemble';
import type { Spec } from '../model/spec';
import { MOUNTS } from '../pack/build';
import type { Build } from '../pack/buildSchema';
import type { Pack } from '../pack/pack';
import type { BattleMech, BattleSide, Tuning } from './setup';

/** Within what a pack could give, since a spec is stored with its game. */
const within = (value: number, most = 99, least = 0): number => Math.max(least, Math.min(most, value));

/** L1. A build as its pilot's skills improve it. The Chassis takes every number that it has a place for. */
export function tunedSpec(pack: Pack, build: Build, tuning: Tuning = {}): Spec {
  const spec = assemble(pack, build);
  const {
    core = 0,
    speed = 0,
    evasion = 0,
    sensors = 0,
    eDef = 0,
    reactorCap = 0,
    initiative = 0,
    stress = 0,
  } = tuning;
  const built = spec.parts.core;
  const tuned = {
    ...built,
    durability: within(built.durability + core, 999, 1),
    speed: within(built.speed + speed, 30),
    evasion: within(built.evasion + evasion),
    sensors: within(built.sensors + sensors),
    eDef: within(built.eDef + eDef),
    reactor: within(built.reactor + reactorCap),
  };
  return { ...spec, parts: { ...spec.parts, core: tuned }, perks: { initiative, stress } };
}

/** L1, L8. The same with its pilot's name, and the reserves that it and its side are fitted with. */
export function battleSpec(pack: Pack, { slagShielded = false }: BattleSide, mech: BattleMech): Spec {
  const spec = tunedSpec(pack, mech.build, mech.tuning);
  const {
    pilotName = spec.pilot.name,
    smartAmmo = [],
    accuracyBonus = [],
    boostedServos = false,
    jumpJets = false,
  } = mech;
  const gear = { ...spec.gear };
  for (const mount of MOUNTS) {
    const { item, load } = gear[mount] ?? {};
    if (item && load?.limited)
      gear[mount] = { item, load: { ...load, limited: within(load.limited + (mech.ammo?.[mount] ?? 0)) } };
  }
  const perks = { ...spec.perks, smartAmmo, accuracyBonus, boostedServos, jumpJets, slagShielded };
  return { ...spec, pilot: { ...spec.pilot, name: pilotName }, gear, perks };
}
