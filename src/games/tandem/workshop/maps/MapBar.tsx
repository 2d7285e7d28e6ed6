import { memo, type ReactNode } from 'react';
import type { GameMap } from '../../../../engine/tandem/board/mapSchema';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { whyUnplayable } from '../../../../engine/tandem/pack/playableMaps';
import { AGAINST_A_BOT, TWO_PEOPLE } from '../../../../store/match/seats';
import { notify } from '../../../../store/notice';
import { DuelTrials, MapBar as Bar, mapItems } from '../../../../ui/workshop/maps/MapBar';
import { playDuelOn, playMission, runMapInLab } from '../play';
import { battlesOn } from './checks';
import { mapShelf } from './editor';

export const MapBar = memo(function MapBar({ pack, map }: { pack: Pack; map: GameMap }): ReactNode {
  const maps = mapItems(mapShelf, pack.maps, (each) => whyUnplayable(pack, each));
  const play = (): void => {
    const [fought] = battlesOn(pack, map);
    if (map.use === 'duel') playDuelOn(map, TWO_PEOPLE);
    else if (fought) playMission({ ...fought.mission, battles: [fought.battle] });
    else notify('No battle is fought on this map yet. Choose it for one, under Missions.');
  };
  return (
    <Bar shelf={mapShelf} map={map} maps={maps} onPlay={play}>
      {map.use === 'duel' && <DuelTrials onLab={() => runMapInLab(map)} onBot={() => playDuelOn(map, AGAINST_A_BOT)} />}
    </Bar>
  );
});
