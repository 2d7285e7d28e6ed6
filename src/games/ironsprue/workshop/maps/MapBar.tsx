import { memo, type ReactNode } from 'react';
import type { GameMap } from '../../../../engine/ironsprue/board/mapSchema';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { PERSON, TWO_PEOPLE } from '../../../../store/match/seats';
import { Button } from '../../../../ui/kit/Button';
import { Menu } from '../../../../ui/kit/Menu';
import { Toggle } from '../../../../ui/kit/Toggle';
import { MapBar as Bar } from '../../../../ui/workshop/maps/MapBar';
import { BOT_NAMES } from '../../bots/names';
import { BOTS } from '../../table/bots/seats';
import { mapItems } from '../mapItems';
import { mapShelf } from './mapShelf';
import { playMap, runMapInLab } from './playMap';

export const MapBar = memo(function MapBar({ pack, map }: { pack: Pack; map: GameMap }): ReactNode {
  return (
    <Bar shelf={mapShelf} map={map} maps={mapItems(pack, mapShelf.openMap)} onPlay={() => playMap(map, TWO_PEOPLE)}>
      <Toggle
        label="Extra"
        tip="An extra map is played only when it is chosen. Quick game, a best of three and the Lab leave it out at first."
        on={map.extra ?? false}
        onChange={(on) => mapShelf.editMap((each) => ({ ...each, extra: on || undefined }))}
      />
      <Button onClick={() => runMapInLab(map)}>Run in the Lab</Button>
      <Menu
        label="Play a bot"
        items={BOT_NAMES.map((bot) => ({
          label: BOTS[bot].label,
          note: BOTS[bot].tip,
          run: () => playMap(map, [PERSON, { kind: 'bot', bot }]),
        }))}
      />
    </Bar>
  );
});
