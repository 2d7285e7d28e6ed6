import type { ReactNode } from 'react';
import type { GameMap, Thing } from '../../../../engine/overcharge/board/mapSchema';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import { Choices } from '../../../../ui/kit/Choices';
import { Palette } from '../../../../ui/workshop/maps/MapTools';
import { Swatch } from '../../board/Swatch';
import { thingText } from '../../words/ground';
import { THING_NAMES } from '../../words/labels';
import { setMapEditor, useMapEditor } from './editor';
import type { LooseThing } from './painting';

/** A duel has no use for works or cargo. */
const KINDS: Record<GameMap['use'], Thing['kind'][]> = {
  duel: ['door', 'terminal'],
  sortie: ['door', 'terminal', 'works', 'cargo'],
};
const COSTS = [0, 1, 2, 3].map((value) => ({ value, label: `${value} AP` }));
const USERS = [
  { value: false, label: 'Anyone' },
  { value: true, label: 'On foot only' },
];

/** O23. The thing that a click puts on the map. */
export function ThingTool({ pack, map }: { pack: Pack; map: GameMap }): ReactNode {
  const thing = useMapEditor((editor) => editor.thing);
  const change = (part: Partial<LooseThing>): void => setMapEditor({ thing: { ...thing, ...part } });
  return (
    <>
      <Palette
        label="Thing to place"
        terrains={[...new Set([...KINDS[map.use], thing.kind])]}
        names={THING_NAMES}
        swatch={(kind) => <Swatch thing={kind} onFoot={thing.onFoot} />}
        value={thing.kind}
        onChoose={(kind) => change({ kind })}
      />
      <Choices label="Cost to use" choices={COSTS} value={thing.ap} onChoose={(ap) => change({ ap })} />
      <Choices label="Who can use it" choices={USERS} value={thing.onFoot} onChoose={(onFoot) => change({ onFoot })} />
      <p className="muted">{thingText(pack, thing, map.use)}</p>
    </>
  );
}
