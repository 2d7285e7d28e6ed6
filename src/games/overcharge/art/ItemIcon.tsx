import { memo, type ReactNode } from 'react';
import { memoByIdentity } from '../../../engine/core/memo';
import type { Side } from '../../../engine/core/sides';
import { indexOf } from '../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { InkedIcon } from '../../../ui/ink/InkedIcon';
import { type Drawing, place } from '../../../ui/ink/shapes';
import { directiveArt, systemArt, weaponArt } from './machines/lookup';
import { LIT, TRIM } from './paints';

const tilted = memoByIdentity((drawing: Drawing) => place(drawing, { turn: -30 }));

/** A weapon is tilted, to fill its square. */
export function itemDrawing(pack: Pack, id: string): Drawing | undefined {
  const { weapons, systems, directives } = indexOf(pack);
  const [weapon, system, directive] = [weapons.get(id), systems.get(id), directives.get(id)];
  if (weapon) return tilted(weaponArt(weapon).drawing);
  return system ? systemArt(system).drawing : directive && directiveArt(directive);
}

/** A weapon, a system or a directive on its own. */
export const ItemIcon = memo(function ItemIcon(props: {
  pack: Pack;
  id: string;
  side?: Side;
  className?: string;
}): ReactNode {
  const { pack, id, ...icon } = props;
  const drawing = itemDrawing(pack, id);
  return drawing && <InkedIcon {...icon} drawing={drawing} paint={TRIM} palette={LIT} />;
});
