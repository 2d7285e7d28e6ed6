import { memo, type ReactNode } from 'react';
import type { GameMap } from '../../../../engine/tandem/board/mapSchema';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { whyUnplayable } from '../../../../engine/tandem/pack/playableMaps';
import { AGAINST_A_BOT, TWO_PEOPLE } from '../../../../store/match/seats';
import { notify } from '../../../../store/notice';
import { Button } from '../../../../ui/kit/Button';
import { MapBar as Bar } from '../../../../ui/workshop/maps/MapBar';
import { mapSize } from '../../../../saves/packs/changes';
import { playDuelOn, playMission, runMapInLab } from '../play';
import { battlesOn } from './checks';
import { mapShelf } from './editor';

export const MapBar = memo(function MapBar({ pack, map }: { pack: Pack; map: GameMap }): ReactNode {
  const maps = pack.maps.map((each) => ({
    label: each.name,
    note: whyUnplayable(pack, each) ? 'Fails a check' : `For ${each.use}s, ${mapSize(each)}`,
    run: () => mapShelf.openMap(each.id),
  }));
  const play = (): void => {
    const [fought] = battlesOn(pack, map);
    if (map.use === 'duel') playDuelOn(map, TWO_PEOPLE);
    else if (fought) playMission({ ...fought.mission, battles: [fought.battle] });
    else notify('No battle is fought on this map yet. Choose it for one, under Missions.');
  };
  return (
    <Bar shelf={mapShelf} map={map} maps={maps} onPlay={play}>
      {map.use === 'duel' && (
        <>
          <Button onClick={() => runMapInLab(map)}>Run in the Lab</Button>
          <Button onClick={() => playDuelOn(map, AGAINST_A_BOT)}>Play a bot</Button>
        </>
      )}
    </Bar>
  );
});
