import { placed, type PlacedFault, repeatedIds } from '../../core/packFaults';
import { buildFaults } from '../squad/legality';
import { battleFaults } from './battleFaults';
import type { Weapon } from './catalogue';
import { indexOf, LISTS, systemIn } from './lookup';
import type { Pack } from './pack';
import { noDuelMap } from './playableMaps';
import { LEAST_PILOTS } from './squad';

/** A unit's gear is one list, so an ID must say what kind of thing it is. */
function* sharedIds(pack: Pack): Generator<PlacedFault> {
  const pairs = [
    ['systems', 'weapons'],
    ['directives', 'weapons'],
    ['directives', 'systems'],
  ] as const;
  for (const [list, other] of pairs) {
    for (const [place, { id }] of pack[list].entries()) {
      if (indexOf(pack)[other].has(id))
        yield placed([list, place, 'name'], `The ID "${id}" is used in both ${other} and ${list}.`);
    }
  }
}

function* weaponFaults({ weapons }: Pack): Generator<PlacedFault> {
  const improvised = weapons.find(({ supply }) => supply === 'improvised');
  if (!improvised) yield placed(['weapons'], 'O12: one weapon must be the improvised one.');
  for (const [place, weapon] of weapons.entries()) {
    const { name, supply, area, areaSize, thrown, limited, loading } = weapon;
    const fault = (key: string, message: string): PlacedFault => placed(['weapons', place, key], message);
    if (supply === 'improvised' && weapon !== improvised)
      yield fault('supply', `O12: ${name} is a second improvised weapon.`);
    if (weapon === improvised && (thrown ?? limited ?? loading))
      yield fault('supply', `O12: ${name} is always to hand, so it cannot be Thrown, Limited or Loading.`);
    if (area !== 'single' && areaSize === undefined) yield fault('areaSize', `O13: ${name}’s area needs a size.`);
  }
}

function* squadFaults(pack: Pack): Generator<PlacedFault> {
  const needed = Math.max(LEAST_PILOTS, pack.numbers.duel.squad);
  if (pack.squads.length === 0)
    yield placed(['squads'], 'O34: the pack needs a ready-made squad, for the bots to play.');
  for (const [place, { name, builds }] of pack.squads.entries()) {
    if (builds.length < needed)
      yield placed(
        ['squads', place, 'builds'],
        `O1: ${name} needs ${needed} pilots, and has ${builds.length || 'none'}.`,
      );
    for (const [number, build] of builds.entries()) {
      for (const { rule, message } of buildFaults(pack, build))
        yield placed(['squads', place, 'builds', number], `${rule}: ${build.name}, of ${name}: ${message}`);
    }
  }
}

const CARRIED: Record<'weapons' | 'pilotWeapons', { by: string; supply: Weapon['supply'] }> = {
  weapons: { by: 'a mech', supply: 'mech' },
  pilotWeapons: { by: 'anyone on foot', supply: 'pilot' },
};

function* enemyFaults(pack: Pack): Generator<PlacedFault> {
  for (const [place, enemy] of pack.enemies.entries()) {
    const gear = { weapons: [], systems: [], pilotWeapons: [], ...enemy };
    const fault = (key: string, message: string): PlacedFault =>
      placed(['enemies', place, key], `${enemy.name} has ${message}.`);
    for (const key of ['weapons', 'pilotWeapons'] as const) {
      for (const id of new Set(gear[key])) {
        const [weapon, { by, supply }] = [indexOf(pack).weapons.get(id), CARRIED[key]];
        if (!weapon) yield fault(key, `"${id}", which is not among the weapons`);
        else if (weapon.supply !== supply && weapon.supply !== 'special')
          yield fault(key, `the ${weapon.name}, which is not for ${by} to carry`);
      }
    }
    for (const id of new Set(gear.systems)) {
      if (!systemIn(pack, id)) yield fault('systems', `"${id}", which is not among the systems`);
    }
  }
}

/** What makes a game impossible by a pack of the right shape, and where. `packAdvice` has all that is less. */
export const placedFaults = (pack: Pack): PlacedFault[] => [
  ...repeatedIds(pack, LISTS),
  ...sharedIds(pack),
  ...weaponFaults(pack),
  ...squadFaults(pack),
  ...enemyFaults(pack),
  ...battleFaults(pack),
  ...noDuelMap(pack),
];
