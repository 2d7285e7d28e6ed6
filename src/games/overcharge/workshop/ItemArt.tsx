import type { ReactNode } from 'react';
import { GM, SQUAD } from '../../../engine/overcharge/model/state';
import type { Enemy } from '../../../engine/overcharge/pack/battles';
import type { Frame } from '../../../engine/overcharge/pack/catalogue';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { enemySpec } from '../../../engine/overcharge/unit/specs';
import { type CatalogueRow, rowsOf } from '../../../store/packs/description';
import { DrawingChoice } from '../../../ui/workshop/DrawingChoice';
import { ItemIcon } from '../art/ItemIcon';
import { Portrait } from '../art/Portrait';
import { standardPack } from '../files/standardPack';
import { systemText, weaponTags } from '../words/items';
import { useChosenPack } from './packs';
import { WeaponOdds } from './WeaponOdds';

export function Icon({ table: { list }, item, pack: given }: CatalogueRow & { pack?: Pack }): ReactNode {
  const chosen = useChosenPack();
  const pack = given ?? chosen;
  if (list === 'enemies') return <Portrait pack={pack} spec={enemySpec(pack, item as Enemy)} side={GM} />;
  if (list !== 'frames') return <ItemIcon pack={pack} id={item.id} side={SQUAD} />;
  const { id, drawing = id, size } = item as Frame;
  return <Portrait pack={pack} spec={{ kind: 'mech', drawing, size, gear: [] }} side={SQUAD} />;
}

function LenderIcon(row: CatalogueRow): ReactNode {
  return <Icon {...row} pack={standardPack} />;
}

const isOnFoot = (item: object): boolean => 'kind' in item && item.kind === 'infantry';

/** The end of an item's details: what it does as the players will read it, a weapon's odds, and the drawings that it may borrow. */
export function Extras(row: CatalogueRow): ReactNode {
  const pack = useChosenPack();
  const { table, place } = row;
  const weapon = table.list === 'weapons' ? pack.weapons[place] : undefined;
  const system = table.list === 'systems' || table.list === 'directives' ? pack[table.list][place] : undefined;
  const sentences = [
    ...(weapon ? weaponTags(weapon).map(({ label, text }) => `${label}: ${text}`) : []),
    ...(system ? [systemText(pack, system)] : []),
  ];
  const lenders = rowsOf(standardPack, table).flatMap(({ item }) =>
    'drawing' in item || isOnFoot(item) !== isOnFoot(row.item) ? [] : item,
  );
  return (
    <>
      {sentences.length > 0 && <p className="muted">{sentences.join(' ')}</p>}
      {weapon && <WeaponOdds pack={pack} weapon={weapon} />}
      <DrawingChoice row={row} lenders={lenders} Icon={LenderIcon} />
    </>
  );
}
