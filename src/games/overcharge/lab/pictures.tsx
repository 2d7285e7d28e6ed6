import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import { indexOf } from '../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import type { Build } from '../../../engine/overcharge/pack/squad';
import { enemySpec, mechSpec } from '../../../engine/overcharge/unit/specs';
import type { Subject } from '../../../sim/standings';
import { ItemIcon } from '../art/ItemIcon';
import { Portrait } from '../art/Portrait';
import type { Roster } from '../files/roster';

type Art = (row: Pick<Subject, 'id'>) => ReactNode;

/** The first mech of a squad stands for it. */
export function squadPortrait(pack: Pack, squad: { builds: Build[] } | null | undefined, side: Side): ReactNode {
  const [build] = squad?.builds ?? [];
  return build && <Portrait pack={pack} spec={mechSpec(pack, build)} side={side} />;
}

export const rosterPortraits = (pack: Pack, { builds }: Roster): ReactNode[] =>
  builds.map((build) => squadPortrait(pack, { builds: [build] }, 0));

/** The pictures beside the rows of each kind of table. */
export function picturesOf(pack: Pack): Record<'squad' | 'frame' | 'enemy' | 'item', Art> {
  const { squads, frames, enemies } = indexOf(pack);
  return {
    squad: ({ id }) => squadPortrait(pack, squads.get(id), 0),
    frame({ id }) {
      const frame = frames.get(id);
      if (!frame) return null;
      return (
        <Portrait
          pack={pack}
          spec={{ kind: 'mech', drawing: frame.drawing ?? id, size: frame.size, gear: [] }}
          side={0}
        />
      );
    },
    enemy({ id }) {
      const enemy = enemies.get(id);
      return enemy && <Portrait pack={pack} spec={enemySpec(pack, enemy)} side={1} />;
    },
    item: ({ id }) => <ItemIcon pack={pack} id={id} />,
  };
}
