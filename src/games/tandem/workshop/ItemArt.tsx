import type { ReactNode } from 'react';
import { GM, PLAYERS } from '../../../engine/tandem/model/state';
import type { Chassis } from '../../../engine/tandem/pack/catalogue';
import type { Enemy } from '../../../engine/tandem/pack/missions';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { enemySpec } from '../../../engine/tandem/unit/specs';
import type { ListItem } from '../../../saves/packs/values';
import { type CatalogueRow, rowsOf } from '../../../store/packs/description';
import { DrawingChoice } from '../../../ui/workshop/DrawingChoice';
import { ItemIcon } from '../art/ItemIcon';
import { MechPortrait } from '../art/MechFigure';
import { standardPack } from '../files/standardPack';
import { moduleText, orderText, secretText, templateText, traitText, weaponEffect } from '../words/items';
import { useChosenPack } from './packs';
import { WeaponOdds } from './WeaponOdds';

export const isDrawn = (list: string): boolean => list !== 'templates';

function Drawn({ pack, list, item }: { pack: Pack; list: string; item: ListItem }): ReactNode {
  if (list === 'enemies') return <MechPortrait pack={pack} spec={enemySpec(pack, item as Enemy)} side={GM} />;
  if (list !== 'chassis') return <ItemIcon pack={pack} id={item.id} order={list === 'orders'} side={PLAYERS} />;
  const { id, drawing = id, primary, auxiliary } = item as Chassis;
  return <MechPortrait pack={pack} spec={{ drawing, systems: [primary, auxiliary] }} side={PLAYERS} />;
}

export function Icon({ table, item }: CatalogueRow): ReactNode {
  return <Drawn pack={useChosenPack()} list={table.list} item={item} />;
}

function LenderIcon({ table, item }: CatalogueRow): ReactNode {
  return <Drawn pack={standardPack} list={table.list} item={item} />;
}

/** What an item does, as the players will read it. */
function sentenceOn(pack: Pack, { table: { list }, place }: CatalogueRow): string | undefined {
  const [weapon, module, order] = [pack.weapons[place], pack.modules[place], pack.orders[place]];
  const [chassis, template, enemy] = [pack.chassis[place], pack.templates[place], pack.enemies[place]];
  if (list === 'weapons') return weapon && weaponEffect(weapon);
  if (list === 'modules') return module && moduleText(pack, module);
  if (list === 'orders') return order && orderText(pack, order);
  if (list === 'chassis') return chassis && traitText(pack, chassis.trait);
  if (list === 'templates') return template && templateText(pack, template.effect);
  const secret = enemy && enemySpec(pack, enemy).secret;
  return enemy && `${traitText(pack, enemy.trait)} ${secret ? `Its secret: ${secretText(secret)}` : ''}`.trim();
}

/** The end of an item's details: what it does, a weapon's odds, and the drawings that it may borrow. */
export function Extras(row: CatalogueRow): ReactNode {
  const pack = useChosenPack();
  const { list } = row.table;
  const sentence = sentenceOn(pack, row);
  const weapon = list === 'weapons' && pack.weapons[row.place];
  const lenders = rowsOf(standardPack, row.table).flatMap(({ item }) => ('drawing' in item ? [] : item));
  return (
    <>
      {sentence && <p className="muted">{sentence}</p>}
      {weapon && <WeaponOdds pack={pack} weapon={weapon} />}
      {isDrawn(list) && <DrawingChoice row={row} lenders={lenders} Icon={LenderIcon} />}
    </>
  );
}
