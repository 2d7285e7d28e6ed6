import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import { indexOf } from '../../../engine/tandem/pack/lookup';
import type { Pack } from '../../../engine/tandem/pack/pack';
import type { Subject } from '../../../sim/standings';
import { ItemIcon } from '../art/ItemIcon';
import { MechPortrait } from '../art/MechFigure';
import type { Roster } from '../files/roster';

type Art = (row: Pick<Subject, 'id'>) => ReactNode;

export function chassisPortrait(pack: Pack, id: string, side: Side, additions: readonly string[] = []): ReactNode {
  const chassis = indexOf(pack).chassis.get(id);
  if (!chassis) return null;
  const spec = { drawing: chassis.drawing ?? id, systems: [chassis.primary, chassis.auxiliary, ...additions] };
  return <MechPortrait pack={pack} spec={spec} side={side} />;
}

export const rosterPortraits = (pack: Pack, { crews }: Roster): ReactNode[] =>
  crews.map(({ chassis, additions }) => chassisPortrait(pack, chassis, 0, additions));

export function enemyPortrait(pack: Pack, id: string): ReactNode {
  const enemy = indexOf(pack).enemies.get(id);
  return enemy && <MechPortrait pack={pack} spec={{ drawing: enemy.drawing ?? id, systems: [] }} side={1} />;
}

/** The pictures beside the rows of each kind of table. */
export const picturesOf = (pack: Pack): Record<'chassis' | 'enemy' | 'item' | 'order', Art> => ({
  chassis: ({ id }) => chassisPortrait(pack, id, 0),
  enemy: ({ id }) => enemyPortrait(pack, id),
  item: ({ id }) => <ItemIcon pack={pack} id={id} />,
  order: ({ id }) => <ItemIcon pack={pack} id={id} order />,
});
