import { capitalise } from '../../../engine/core/text';
import { areBonded } from '../../../engine/ironsprue/build/kinship';
import { LOAD_NAMES } from '../../../engine/ironsprue/model/names';
import type { Equipment, Profile, RangedWeapon } from '../../../engine/ironsprue/pack/catalogue';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { readyMadeRosters } from '../../../engine/ironsprue/pack/readyMade';
import { longRange } from '../../../engine/ironsprue/shot/weapons';
import { abilityText } from '../words/abilities';
import { counted, listed, numeral, signed } from '../../../saves/words';
import { table } from '../../../ui/rulebook/markdown';

const NONE = '–';

const tagsOf = ({ tags }: Equipment): string[] => tags.map(capitalise);
const nameOf = (list: readonly { id: string; name: string }[], id?: string | null): string | undefined =>
  list.find((item) => item.id === id)?.name;
const guns = (pack: Pack): RangedWeapon[] => pack.equipment.filter((item) => item.kind === 'ranged');

const PROFILE_STATS: [keyof Profile, string][] = [
  ['shots', 'Shots'],
  ['damage', 'Damage'],
  ['accuracy', 'Accuracy'],
  ['pen', 'Pen'],
  ['range', 'Range'],
  ['heat', 'Heat'],
  ['onHitHeat', 'On-hit Heat'],
];

/** F12. The values that a load or an Overdrive puts in place of the weapon's own. */
function replaced(profile: Partial<Profile>): string {
  const values = PROFILE_STATS.flatMap(([stat, label]) => {
    const value = profile[stat];
    return value === undefined ? [] : `${label} ${typeof value === 'number' ? numeral(value) : value}`;
  });
  return values.join(', ') || NONE;
}

/** The tables that the rules draw from a pack, as Markdown. */
export const TABLES: Record<string, (pack: Pack) => string> = {
  kits: (pack) =>
    table(
      ['Kit', 'Pilot', 'Class', 'Carries'],
      pack.kits.map((kit) => [
        kit.name,
        nameOf(pack.pilots, kit.pilot) ?? NONE,
        capitalise(pack.chassis.find(({ id }) => id === kit.chassis)?.class ?? NONE),
        listed(
          [kit.rightHand, kit.leftHand, pack.backs.find(({ id }) => id === kit.back)?.weapon].flatMap(
            (id) => nameOf(pack.equipment, id) ?? [],
          ),
        ) || NONE,
      ]),
    ),
  rosters: (pack) =>
    table(
      ['Roster', 'Mechs', 'How it wins'],
      readyMadeRosters(pack).map(({ name, mechs, plan }) => [
        name,
        listed(mechs.map((mech) => mech.name)),
        plan || NONE,
      ]),
    ),
  pilots: ({ pilots }) =>
    table(
      ['Pilot', 'Faction', 'Specialty', 'Gunnery', 'Piloting', 'Systems', 'Initiative', 'Bond'],
      pilots.map((pilot) => [
        pilot.name,
        pilot.faction,
        pilot.specialty,
        pilot.gunnery,
        pilot.piloting,
        pilot.systems,
        pilot.initiative,
        listed(pilots.filter((other) => areBonded(pilot, other)).map(({ name }) => name)) || NONE,
      ]),
    ),
  abilities: ({ pilots }) =>
    table(
      ['Pilot', 'Ability', 'What it does for the mech'],
      pilots.map(({ name, ability }) => [name, ability.name, abilityText(ability)]),
    ),
  supports: ({ backs }) =>
    table(
      ['Back', 'Support', 'What it does for the mech'],
      backs.flatMap(({ name, support }) => (support ? [[name, support.name, abilityText(support)]] : [])),
    ),
  rangedWeapons: (pack) =>
    table(
      ['Weapon', 'Hands', 'Weight', 'Accuracy', 'Shots', 'Damage', 'Pen', 'Range / reach', 'Heat', 'Tags'],
      guns(pack).map((gun) => [
        gun.name,
        gun.hands === 0 ? 'Back' : gun.hands,
        gun.weight,
        signed(gun.accuracy),
        gun.shots,
        gun.damage,
        numeral(gun.pen),
        `${gun.range} / ${longRange(gun, pack.numbers.shot)}`,
        gun.heat,
        [...tagsOf(gun), ...(gun.onHitHeat > 0 ? [`On-hit Heat ${gun.onHitHeat}`] : [])].join(', ') || NONE,
      ]),
    ),
  meleeWeapons: ({ equipment }) =>
    table(
      ['Weapon', 'Hands', 'Weight', 'Accuracy', 'Melee dice', 'Damage', 'Pen', 'Parry cost', 'Tags'],
      equipment
        .filter((item) => item.kind === 'melee')
        .map((blade) => [
          blade.name,
          blade.hands,
          blade.weight,
          signed(blade.accuracy),
          blade.dice,
          blade.damage,
          numeral(blade.pen),
          blade.parryCost,
          tagsOf(blade).join(', ') || NONE,
        ]),
    ),
  shields: ({ equipment, numbers }) =>
    table(
      ['Shield', 'Weight', 'Guard bonus', 'Armor added by a Guard, in all'],
      equipment
        .filter((item) => item.kind === 'shield')
        .map(({ name, weight, guardBonus }) => [
          name,
          weight,
          signed(guardBonus),
          signed(numbers.activation.guardArmor + guardBonus),
        ]),
    ),
  loads: ({ loads, equipment }) =>
    table(
      ['Weapon', 'Load', 'Weight', 'Limited to', 'Fires with'],
      loads.map((load) => [
        nameOf(equipment, load.weapon) ?? NONE,
        LOAD_NAMES[load.kind],
        load.weight,
        load.limited === undefined ? NONE : counted(load.limited, 'volley'),
        replaced(load),
      ]),
    ),
  overdrives: (pack) =>
    table(
      ['Weapon', 'Extra Heat', 'Fires with'],
      guns(pack).flatMap(({ name, overdrive }) =>
        overdrive ? [[name, signed(overdrive.extraHeat), replaced(overdrive)]] : [],
      ),
    ),
  maps: ({ maps }) =>
    table(
      ['Map', 'Zones', 'The ground'],
      maps.map(({ name, extra, zones, description }) => [
        extra ? `${name} (extra)` : name,
        zones.length,
        description || NONE,
      ]),
    ),
};
