import type { Pack } from '../../../engine/tandem/pack/pack';
import { type Seat, SPEEDS } from '../../../engine/tandem/pack/terms';
import { signed } from '../../../saves/words';
import { duelMapTable, literal, table } from '../../../ui/rulebook/markdown';
import { moduleText, orderShape, orderText, reachText, templateText, weaponEffect } from '../words/items';
import { SEAT_NAMES, SPEED_NAMES, STAT_NAMES, TRAIT_NAMES } from '../words/labels';
import { itemName } from '../words/names';

const crewWeapons = ({ weapons, chassis }: Pack): Pack['weapons'] =>
  weapons.filter(
    ({ id, supply }) =>
      supply !== 'special' || chassis.some(({ primary, auxiliary }) => id === primary || id === auxiliary),
  );

const moduleTable = (pack: Pack, custom: boolean): string =>
  table(
    ['Module', 'What it does'],
    pack.modules.filter((module) => module.custom === custom).map((module) => [module.name, moduleText(pack, module)]),
  );

const templateTable = (pack: Pack, seat: Seat): string =>
  table(
    ['Level', 'Template', STAT_NAMES[seat], 'What it does'],
    pack.templates
      .filter((template) => template.seat === seat)
      .toSorted((a, b) => a.level - b.level)
      .map(({ level, name, bonus, effect }) => [level, name, signed(bonus), templateText(pack, effect)]),
  );

/** The tables that the rules draw from a pack, as Markdown. T18: none tells of an enemy, or of a weapon that only enemies have. */
export const TABLES: Record<string, (pack: Pack) => string> = {
  orders: (pack) =>
    table(
      ['Order', 'Points', 'Speed', 'Range', 'Shape', 'What it does'],
      pack.orders.map((order) => [
        order.name,
        order.points,
        SPEED_NAMES[order.speed],
        order.range,
        orderShape(order),
        orderText(pack, order),
      ]),
    ),
  chassis: (pack) =>
    table(
      ['Chassis', 'Metal', 'Heat', 'Move', 'Slots', 'Primary', 'Auxiliary', 'Trait'],
      pack.chassis.map(({ model, name, metal, heat, move, slots, primary, auxiliary, trait }) => [
        `${model} ${name}`,
        metal,
        heat,
        move,
        slots,
        itemName(pack, primary),
        itemName(pack, auxiliary),
        TRAIT_NAMES[trait],
      ]),
    ),
  weapons: (pack) =>
    table(
      ['Weapon', 'Seat', 'Speed', 'Reach', 'Heat', 'Damage', 'Effect'],
      crewWeapons(pack).map((weapon) => [
        weapon.name,
        SEAT_NAMES[weapon.seat],
        SPEED_NAMES[weapon.speed],
        reachText(weapon),
        weapon.heat,
        weapon.damage,
        weaponEffect(weapon) || '–',
      ]),
    ),
  speeds: (pack) =>
    SPEEDS.map((speed) => {
      const items = [...crewWeapons(pack), ...pack.orders].filter((item) => item.speed === speed);
      return `- **${SPEED_NAMES[speed]}:** ${literal(items.map(({ name }) => name).join(', ') || 'none')}.`;
    }).join('\n'),
  modules: (pack) => moduleTable(pack, false),
  customModules: (pack) => moduleTable(pack, true),
  pilotTemplates: (pack) => templateTable(pack, 'pilot'),
  operatorTemplates: (pack) => templateTable(pack, 'operator'),
  duelMaps: duelMapTable,
};
