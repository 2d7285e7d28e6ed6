import { placed, type PlacedFault, repeatedIds } from '../../core/packFaults';
import { capitalise } from '../../core/text';
import { indexOf } from './lookup';
import { missionFaults } from './missionFaults';
import type { Pack } from './pack';
import { duelMaps, mapBar } from './playableMaps';
import type { Seat } from './terms';

type Path = PlacedFault['at'];

const LISTS = ['chassis', 'weapons', 'modules', 'orders', 'templates', 'enemies', 'missions', 'maps'] as const;

/** A weapon that something else comes with. */
function* carried(pack: Pack, at: Path, owner: string, id: string, seat: Seat): Generator<PlacedFault> {
  const weapon = indexOf(pack).weapons.get(id);
  if (!weapon) yield placed(at, `${owner} is "${id}", which is not among the weapons.`);
  else if (weapon.supply === 'fist') yield placed(at, `${owner} is the bare fist, which every mech has already.`);
  else if (weapon.seat !== seat)
    yield placed(at, `${owner} must be for the ${capitalise(seat)}, and ${weapon.name} is not.`);
}

function* carriedWeapons(pack: Pack): Generator<PlacedFault> {
  for (const [place, { name, primary, auxiliary }] of pack.chassis.entries()) {
    yield* carried(pack, ['chassis', place, 'primary'], `T1: ${name}’s primary weapon`, primary, 'pilot');
    yield* carried(pack, ['chassis', place, 'auxiliary'], `T1: ${name}’s auxiliary weapon`, auxiliary, 'operator');
  }
  for (const [place, module] of pack.modules.entries()) {
    if (module.effect !== 'weapon') continue;
    const seat = module.custom ? 'operator' : (indexOf(pack).weapons.get(module.weapon)?.seat ?? 'operator');
    yield* carried(pack, ['modules', place, 'weapon'], `T29: ${module.name}’s weapon`, module.weapon, seat);
  }
  for (const [place, order] of pack.orders.entries()) {
    if (order.effect === 'turret')
      yield* carried(pack, ['orders', place, 'weapon'], `T20: ${order.name}’s weapon`, order.weapon, 'pilot');
  }
}

function* weaponFaults(pack: Pack): Generator<PlacedFault> {
  const [fist] = pack.weapons.filter(({ supply }) => supply === 'fist');
  if (!fist) yield placed(['weapons'], 'T16: one weapon must be the bare fist.');
  for (const [place, weapon] of pack.weapons.entries()) {
    const { id, name, supply, effect } = weapon;
    const fault = (key: string, message: string): PlacedFault => placed(['weapons', place, key], message);
    if (indexOf(pack).modules.has(id)) yield fault('name', `The ID "${id}" is used by a weapon and by a module.`);
    if (supply === 'fist' && weapon !== fist) yield fault('supply', `T16: ${name} is a second bare fist.`);
    if (weapon === fist && weapon.seat !== 'pilot') yield fault('seat', `T16: ${name}, the bare fist, is the Pilot’s.`);
    if (effect === 'drain' && weapon.drain === undefined)
      yield fault('drain', `${name} does not say how much Heat it drains.`);
    if (effect === 'disable' && weapon.turns === undefined)
      yield fault('turns', `${name} does not say for how many turns it disables.`);
  }
}

function* customFaults({ templates, modules }: Pack): Generator<PlacedFault> {
  if (modules.some(({ custom }) => custom)) return;
  for (const [place, { name, effect }] of templates.entries()) {
    if (effect === 'customModule')
      yield placed(['templates', place, 'effect'], `T29: ${name} gives a custom module, and the pack has none.`);
  }
}

function* enemyFaults(pack: Pack): Generator<PlacedFault> {
  for (const [place, enemy] of pack.enemies.entries()) {
    const fault = (key: string, message: string): PlacedFault => placed(['enemies', place, key], message);
    for (const list of ['weapons', 'modules', 'orders'] as const) {
      for (const id of new Set(enemy[list])) {
        if (!indexOf(pack)[list].has(id))
          yield fault(list, `${enemy.name} has "${id}", which is not among the ${list}.`);
      }
    }
    if (enemy.rank === 'elite' && enemy.precision === undefined)
      yield fault('precision', `T25: ${enemy.name} is an elite, and its Operator needs a Precision.`);
    if (enemy.secret && enemy.secretAmount === undefined)
      yield fault('secretAmount', `T18: ${enemy.name}’s secret needs an amount.`);
  }
}

function noDuelMap(pack: Pack): PlacedFault[] {
  if (duelMaps(pack).length > 0) return [];
  const barred = pack.maps.flatMap((map, place) =>
    map.use === 'duel' ? placed(['maps', place], `${mapBar(pack, map) ?? ''} A duel needs one map that can.`) : [],
  );
  return barred.length > 0 ? barred : [placed(['maps'], 'T30: the pack needs a map for duels.')];
}

/** What makes a game impossible by a pack of the right shape, and where. `packAdvice` has all that is less. */
export const placedFaults = (pack: Pack): PlacedFault[] => [
  ...repeatedIds(pack, LISTS),
  ...carriedWeapons(pack),
  ...weaponFaults(pack),
  ...customFaults(pack),
  ...enemyFaults(pack),
  ...missionFaults(pack),
  ...noDuelMap(pack),
];

/** The same, as sentences. */
export const packFaults = (pack: Pack): string[] => placedFaults(pack).map(({ message }) => message);
