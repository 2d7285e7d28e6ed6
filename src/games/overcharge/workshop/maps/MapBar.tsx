import { memo, type ReactNode } from 'react';
import type { GameMap } from '../../../../engine/overcharge/board/mapSchema';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import { whyUnplayable } from '../../../../engine/overcharge/pack/playableMaps';
import { AGAINST_A_BOT, TWO_PEOPLE } from '../../../../store/match/seats';
import { notify } from '../../../../store/notice';
import { DuelTrials, MapBar as Bar, mapItems } from '../../../../ui/workshop/maps/MapBar';
import { playBattle, playDuelOn, runMapInLab } from '../play';
import { mapShelf } from './editor';

export const NO_BATTLE = 'No battle is fought on this map yet. Choose it for one, under Battles.';

export const MapBar = memo(function MapBar({ pack, map }: { pack: Pack; map: GameMap }): ReactNode {
  const battle = pack.battles.find((each) => each.map === map.id);
  const plays = {
    duel: () => playDuelOn(map, TWO_PEOPLE),
    sortie: () => (battle ? playBattle(battle) : notify(NO_BATTLE)),
  };
  const maps = mapItems(mapShelf, pack.maps, (each) => whyUnplayable(pack, each));
  return (
    <Bar shelf={mapShelf} map={map} maps={maps} onPlay={plays[map.use]}>
      {map.use === 'duel' && <DuelTrials onLab={() => runMapInLab(map)} onBot={() => playDuelOn(map, AGAINST_A_BOT)} />}
    </Bar>
  );
});
