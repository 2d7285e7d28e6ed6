import { LOAD_NAMES } from '../../../engine/ironsprue/model/names';
import type { Gear } from '../../../engine/ironsprue/model/spec';
import type { Load } from '../../../engine/ironsprue/pack/catalogue';
import type { Numbers } from '../../../engine/ironsprue/pack/numbers';
import { longRange } from '../../../engine/ironsprue/shot/weapons';
import { profileText } from './labels';
import { counted } from '../../../saves/words';

const TAG_NAMES: Record<string, string> = { heavy: 'Heavy', indirect: 'Indirect', energy: 'Overdrive' };

function loadText({ kind, shots, damage, pen, range, onHitHeat, limited }: Load, left?: number | null): string {
  const changes = [
    shots !== undefined && counted(shots, 'shot'),
    damage,
    pen !== undefined && `Pen ${pen}`,
    range !== undefined && `Range ${range}`,
    onHitHeat !== undefined && `+${onHitHeat} Heat a hit`,
  ];
  const uses = typeof left === 'number' ? `${left} left` : limited !== undefined && counted(limited, 'use');
  return `${LOAD_NAMES[kind]} (${[...changes, uses].filter(Boolean).join(', ')})`;
}

/** An item's numbers in a line. `loadsLeft` is for a Limited load in a game. */
export function gearText({ item, load }: Gear, numbers: Numbers, loadsLeft?: number | null): string {
  if (item.kind === 'shield') {
    return `${counted(numbers.melee.shieldDice, 'parry die', 'parry dice')} · Guard at +${numbers.activation.guardArmor + item.guardBonus} Armor`;
  }
  if (item.kind === 'melee')
    return `${item.damage} · Pen ${item.pen} · ${counted(item.dice, 'die', 'dice')} · Parry cost ${item.parryCost}`;
  const carried = load ? [loadText(load, loadsLeft)] : [];
  return [
    profileText(item, longRange(item, numbers.shot)),
    ...item.tags.flatMap((tag) => TAG_NAMES[tag] ?? []),
    ...carried,
  ].join(' · ');
}
