import type { Boost, System, SystemOf, Trait, Weapon } from '../../../engine/overcharge/pack/catalogue';
import { indexOf, systemIn } from '../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { isFriendly } from '../../../engine/overcharge/pack/terms';
import { counted, hexes, type Label } from '../../../saves/words';
import { effectText } from './conditions';
import { EFFECT_NAMES } from './labels';

/** Such as "Blast 2", with a sentence on what that means. */
export interface Tag extends Label {
  text: string;
}

const tagIf = (value: number | boolean | undefined, label: string, text: string, rule = 'O16'): Tag[] =>
  value ? [{ label, rule, text }] : [];

export const reachText = ({ melee, range }: Weapon): string => `${melee ? 'Melee' : 'Range'} ${range}`;

/** Such as "1d6+1 kinetic". */
export const damageText = ({ damage, type }: Weapon): string => `${damage} ${type}`;

/** Such as "2 AP · Range 10 · 1d6+1 kinetic". */
const weaponProfile = (weapon: Weapon): string => `${weapon.size} AP · ${reachText(weapon)} · ${damageText(weapon)}`;

function costTags({ selfHeat = 0, limited = 0 }: Pick<Weapon, 'selfHeat' | 'limited'>): Tag[] {
  return [
    ...tagIf(selfHeat, `Heat ${selfHeat} (Self)`, `Each use gives its own mech ${selfHeat} Heat.`),
    ...tagIf(limited, `Limited ${limited}`, `It has ${counted(limited, 'use')} between drydocks.`),
  ];
}

/** Its area, and then its tags. */
export function weaponTags(weapon: Weapon): Tag[] {
  const { area, areaSize: size = 1, knockback = 0, heat = 0, thrown = 0, melee } = weapon;
  const areaIf = (kind: Weapon['area'], name: string, where: string): Tag[] =>
    tagIf(area === kind, `${name} ${size}`, `It strikes friend and foe ${where}.`, 'O13');
  return [
    ...areaIf('line', 'Line', `along a line of ${hexes(size)}`),
    ...areaIf('cone', 'Cone', `in a cone ${hexes(size)} long`),
    ...areaIf('blast', 'Blast', `within ${hexes(size)} of where it lands`),
    ...tagIf(weapon.piercing, 'Armor Piercing', 'Hull takes nothing off it.'),
    ...tagIf(
      knockback,
      `Knockback ${knockback}`,
      `It ${melee ? 'may knock' : 'knocks'} its target back ${hexes(knockback)}.`,
    ),
    ...tagIf(heat, `Heat ${heat}`, `A mech that it hits takes ${heat} Heat.`),
    ...tagIf(weapon.smart, 'Smart', 'With a path to its target within Range, it needs no sight and cannot be dodged.'),
    ...tagIf(weapon.loading, 'Loading', 'It must be reloaded after each use.'),
    ...tagIf(thrown, `Thrown ${thrown}`, `It may be thrown ${hexes(thrown)}, and must then be picked up.`),
    ...costTags(weapon),
  ];
}

const systemTags = (system: System): Tag[] => ('ap' in system ? costTags(system) : []);

/** Such as "Blast 2, Limited 3". */
export const tagsText = (tags: readonly Tag[]): string => tags.map(({ label }) => label).join(', ');

/** Its profile and the names of its tags. */
export const weaponText = (weapon: Weapon): string =>
  [weaponProfile(weapon), tagsText(weaponTags(weapon))].filter(Boolean).join(' · ');

const BOOSTS: Record<Boost, (amount: number) => string> = {
  speed: (amount) => `The mech has ${amount} more Speed.`,
  sensors: (amount) => `Its Sensors reach ${hexes(amount)} further.`,
  heatCap: (amount) => `Its Heat Cap is ${amount} higher.`,
  meleeDamage: (amount) => `The mech's melee weapons roll ${amount} more damage.`,
  range: (amount) => `The mech's ranged weapons have ${amount} more Range.`,
  brace: (amount) => `Brace takes ${amount} more off all damage.`,
  cooling: (amount) => `Stabilize removes ${amount} more Heat.`,
  rodeo: (amount) => `The pilot adds ${amount} to the die of a Rodeo.`,
};

const TRAITS: Record<Trait, (numbers: Pack['numbers']) => string> = {
  flight: ({ flight }) => `The mech can fly, up to an altitude of ${flight.ceiling}.`,
  sureFooted: () => 'The mech crosses rough terrain as if it were open.',
  sealed: () => 'Hazard hexes do the mech no harm.',
  anchored: () => 'The mech is never knocked back.',
  quickRelease: () => "The pilot's first Mount or Dismount of a turn costs no AP.",
  sentry: ({ costs }) =>
    `A Reaction for ${costs.reaction} AP, unless Engaged: Fight an enemy that ends a move in Range, with a ranged weapon of size 1.`,
};

function techText({ result, amount = 1, turns = 1 }: SystemOf<'tech'>): string {
  const whom = isFriendly(result)
    ? 'this mech or a friendly one within Sensors'
    : 'win a contest of Processing, and an enemy mech within Sensors';
  switch (result) {
    case 'heat':
      return `${whom} takes ${amount} Heat.`;
    case 'cool':
      return `${whom} loses ${amount} Heat.`;
    case 'repair':
      return `${whom} regains ${amount} HP.`;
    case 'stun':
      return `${whom} is Stunned to the end of its next turn.`;
    case 'shutDown':
      return `${whom} Shuts Down, which also clears its Heat.`;
    case 'prone':
      return `${whom} falls Prone.`;
    default:
      return `${whom} is ${EFFECT_NAMES[result]} for ${counted(turns, 'turn')}. ${effectText(result, amount)}`;
  }
}

/** What a system or a directive does, with its cost in AP but without its tags. */
export function systemText({ numbers }: Pack, system: System): string {
  if (system.effect === 'bonus') return BOOSTS[system.to](system.amount);
  if (system.effect === 'trait') return TRAITS[system.trait](numbers);
  const cost = system.ap === 0 ? '0 AP, once a turn' : `${system.ap} AP`;
  switch (system.effect) {
    case 'teleport':
      return `For ${cost}: the mech teleports up to ${hexes(system.range)}, and draws no Reaction.`;
    case 'medical':
      return `For ${cost}: a Downed ally within ${hexes(system.range)} gets up with ${numbers.downed.hp} HP.`;
    case 'tech':
      return `Tech, ${cost}: ${techText(system)}`;
  }
}

/** Whatever a unit carries under an ID, in one line with its tags. */
export function itemText(pack: Pack, id: string): string {
  const [system, weapon] = [systemIn(pack, id), indexOf(pack).weapons.get(id)];
  if (!system) return weapon ? weaponText(weapon) : 'It is missing from the pack.';
  const tags = tagsText(systemTags(system));
  return `${systemText(pack, system)}${tags && ` ${tags}.`}`;
}
