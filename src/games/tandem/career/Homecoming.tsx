import type { ReactNode } from 'react';
import type { GameEvent } from '../../../engine/tandem/model/events';
import { unitOf } from '../../../engine/tandem/model/state';
import type { Scene } from '../../../engine/tandem/scene';
import { counted, listed } from '../../../saves/words';
import { Card } from '../../../ui/kit/Card';
import { CrewLine } from '../crews/CrewLine';
import { Columns } from '../../../ui/story/Interlude';
import { crewName, itemName } from '../words/names';
import { deedsOf } from './deeds';

/** Each crew with what it did in these events: a mission's, or a whole career's. */
export function Homecoming({ scene, events }: { scene: Scene; events: readonly GameEvent[] }): ReactNode {
  const { pack, state } = scene;
  return (
    <Columns narrow>
      {state.crews.map(({ lost }, id) => {
        const { kills, mechsLost, salvage } = deedsOf(events, state.crews.length, id);
        const spared = unitOf(state, id).borrowed && !lost;
        return (
          <Card key={id} aria-label={crewName(state, id)}>
            <CrewLine scene={scene} id={id} tall />
            <p>
              {kills > 0 ? `They destroyed ${counted(kills, 'enemy', 'enemies')}` : 'They destroyed no enemy'}, and{' '}
              {mechsLost > 0 ? <b className="bad">lost {counted(mechsLost, 'mech')}</b> : 'lost no mech'}.{' '}
              {spared && 'They came back in a spare, and their own mech is safe. '}
              {salvage.length > 0 && `Salvage: ${listed(salvage.map((item) => itemName(pack, item)))}.`}
            </p>
          </Card>
        );
      })}
    </Columns>
  );
}
