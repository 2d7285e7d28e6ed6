import type { ReactNode } from 'react';
import { itemOf } from '../../../engine/tandem/pack/lookup';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { counted } from '../../../saves/words';
import { Card } from '../../../ui/kit/Card';
import { MapCards } from '../../../ui/match/MapCard';
import { MapThumb } from '../board/MapThumb';

/** The missions that a career by this pack will play. */
export function MissionCards({ pack }: { pack: Pack }): ReactNode {
  const { missions } = pack;
  const needed = Math.max(0, missions.length - pack.numbers.career.missionsToSpare);
  const hint =
    missions.length > 0 ? `Played in order. Win ${needed} of ${missions.length}.` : 'These rules have no missions.';
  return (
    <MapCards title="Missions" hint={hint} columns={5}>
      {missions.map(({ id, name, battles }, index) => (
        <Card key={id} as="div" quiet>
          <h2 className="minor">
            {index + 1}. {name}
          </h2>
          <small className="muted">{counted(battles.length, 'battle')}</small>
          {battles[0] && <MapThumb map={itemOf(pack, 'maps', battles[0].map)} />}
        </Card>
      ))}
    </MapCards>
  );
}
