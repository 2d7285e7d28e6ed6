import type { Spec } from '../../../../engine/overcharge/model/terms';
import type { Boost, System, Trait, Weapon } from '../../../../engine/overcharge/pack/catalogue';
import type { TechResult } from '../../../../engine/overcharge/pack/terms';
import { drawn, own } from '../../../../ui/ink/borrowing';
import type { Drawing } from '../../../../ui/ink/shapes';
import { ENEMIES } from './enemies';
import { FRAMES } from './frames';
import type { BodyArt } from './parts';
import { INFANTRY, PILOT } from './people';
import { DIRECTIVES, type SystemArt, SYSTEMS } from './systems';
import { type WeaponArt, WEAPONS } from './weapons';

/** What a drawing needs of a stat block. */
export type Look = Pick<Spec, 'kind' | 'drawing' | 'size' | 'gear'> & Partial<Pick<Spec, 'face'>>;

const MACHINES = { ...FRAMES, ...ENEMIES };
const BY_SIZE = {
  mech: [FRAMES.terrier, FRAMES.boar, FRAMES.bison, FRAMES.mammoth],
  drone: [ENEMIES.sentry, ENEMIES.crawler],
};

/** An unknown machine looks like one of its Size, and unknown infantry like a trooper. */
export function bodyArt({ kind, drawing, size }: Look): BodyArt {
  if (kind === 'pilot') return drawing === null ? PILOT : (own(INFANTRY, drawing) ?? INFANTRY.trooper);
  return own(MACHINES, drawing ?? '') ?? BY_SIZE[kind][size - 1] ?? ENEMIES.crawler;
}

type WeaponId = keyof typeof WEAPONS;
type BySize = readonly [WeaponId, WeaponId, WeaponId];

const MELEE: Record<Weapon['type'], BySize> = {
  kinetic: ['trench-knife', 'pile-driver', 'wrecking-maul'],
  energy: ['shock-prod', 'heat-axe', 'heat-axe'],
};
const RANGED: Record<Weapon['type'], BySize> = {
  kinetic: ['rivet-gun', 'field-rifle', 'siege-cannon'],
  energy: ['needle-laser', 'pulse-laser', 'sun-lance'],
};

function likeWeapon({ supply, melee, area, type, size, smart }: Weapon): WeaponId | undefined {
  if (supply === 'pilot' && melee) return 'cutting-torch';
  if (supply === 'pilot') return area === 'blast' ? 'hand-grenade' : size > 1 ? 'carbine' : 'sidearm';
  if (melee) return MELEE[type][size - 1];
  if (area === 'blast') return size > 1 ? 'howitzer' : 'scatter-charge';
  if (area === 'cone') return type === 'energy' ? 'flame-lance' : 'slug-thrower';
  if (area === 'line') return type === 'energy' ? 'arc-caster' : 'rail-gun';
  if (smart) return size > 1 ? 'hound-missile' : 'dart-pod';
  return RANGED[type][size - 1];
}

/** Its own drawing, the one that it borrows, or else one that suits it. */
export const weaponArt = (weapon: Weapon): WeaponArt =>
  drawn<WeaponArt>(WEAPONS, weapon) ?? WEAPONS[likeWeapon(weapon) ?? 'field-rifle'];

/** The system and the directive that are most like each effect. */
const LIKE: Record<
  Boost | Trait | TechResult | 'teleport' | 'medical',
  [keyof typeof SYSTEMS, keyof typeof DIRECTIVES]
> = {
  speed: ['racing-servos', 'runner'],
  sensors: ['sensor-mast', 'marksman'],
  heatCap: ['heat-sinks', 'stoker'],
  meleeDamage: ['racing-servos', 'brawler'],
  range: ['flaw-finder', 'marksman'],
  brace: ['ground-spikes', 'stalwart'],
  cooling: ['heat-sinks', 'stoker'],
  rodeo: ['gyro-scrambler', 'daredevil'],
  flight: ['lift-jets', 'daredevil'],
  sureFooted: ['racing-servos', 'pathfinder'],
  sealed: ['sealed-hull', 'stalwart'],
  anchored: ['ground-spikes', 'stalwart'],
  quickRelease: ['sealed-hull', 'runner'],
  sentry: ['sentry-link', 'marksman'],
  teleport: ['blink-drive', 'pathfinder'],
  medical: ['medical-drone', 'stalwart'],
  heat: ['reactor-spike', 'stoker'],
  stun: ['blackout', 'brawler'],
  shutDown: ['kill-switch', 'stoker'],
  prone: ['gyro-scrambler', 'brawler'],
  cool: ['heat-sinks', 'stoker'],
  repair: ['patch-swarm', 'stalwart'],
  slowed: ['tar-code', 'pathfinder'],
  exposed: ['flaw-finder', 'marksman'],
  jammed: ['signal-jammer', 'daredevil'],
  burning: ['furnace-worm', 'stoker'],
  shielded: ['shield-caster', 'stalwart'],
};

function kindOf(system: System): keyof typeof LIKE {
  if (system.effect === 'bonus') return system.to;
  if (system.effect === 'trait') return system.trait;
  return system.effect === 'tech' ? system.result : system.effect;
}

export const systemArt = (system: System): SystemArt => drawn(SYSTEMS, system) ?? SYSTEMS[LIKE[kindOf(system)][0]];

export const directiveArt = (directive: System): Drawing =>
  drawn(DIRECTIVES, directive) ?? DIRECTIVES[LIKE[kindOf(directive)][1]];
