import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { counted } from '../../../saves/words';
import { LedgerLine } from '../../../ui/debrief/Ledger';
import { ItemIcon } from '../art/ItemIcon';
import { type Use, usesOf } from '../words/figures/gear';
import type { Played } from '../words/figures/played';
import { type IsOwn, victimsText } from '../words/figures/sums';
import { itemName } from '../words/names';

interface GearLinesProps {
  pack: Pack;
  game: Played;
  side: Side;
  isOwn: IsOwn;
  /** What is listed even if it was never used. */
  carried: readonly string[];
}

function storyOf({ uses, ap, dodged, traumas, friendly, harms }: Use): string {
  const victims = victimsText(harms);
  const parts = [
    uses > 0 && `${counted(uses, 'use')}, for ${ap} AP.`,
    dodged > 0 && `${dodged} dodged.`,
    traumas > 0 && `${counted(traumas, 'trauma')}.`,
    victims && `Destroyed ${victims}.`,
    friendly > 0 && `Its own side took ${friendly}.`,
  ];
  return parts.filter(Boolean).join(' ');
}

function figureOf({ uses, isWeapon, dealt }: Use): string {
  if (uses === 0) return 'never used';
  return isWeapon || dealt > 0 ? `dealt ${dealt}` : '';
}

/** What each weapon and active system of a pilot, or of a kind of enemy, did. */
export function GearLines({ pack, game, side, isOwn, carried }: GearLinesProps): ReactNode {
  return usesOf(pack, game, isOwn, carried).map((use) => (
    <LedgerLine
      key={use.item}
      icon={<ItemIcon pack={pack} id={use.item} side={side} />}
      name={itemName(pack, use.item)}
      figure={figureOf(use)}
    >
      {storyOf(use)}
    </LedgerLine>
  ));
}
