import { memo, type ReactNode } from 'react';
import { BOT_NAMES } from '../../bots/names';
import type { GameMap } from '../../../../engine/ironsprue/board/mapSchema';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { BOTS } from '../../table/bots/seats';
import { PERSON, TWO_PEOPLE } from '../../../../store/match/seats';
import { copyMap, deleteMap, describeMap, exportMap, importMap, newMap, renameMap } from './atlas';
import { openMap } from './editor';
import { playMap, runMapInLab } from './trial';
import { NameField } from '../../../../ui/kit/NameField';
import { chooseFile } from '../../../../ui/kit/chooseFile';
import { Menu } from '../../../../ui/kit/Menu';
import { mapItems } from '../mapItems';

/** Which map is open, what it is called, and where it can go. */
export const MapBar = memo(function MapBar({ pack, map }: { pack: Pack; map: GameMap }): ReactNode {
  return (
    <header className="map-bar">
      <Menu label="Open a map" items={mapItems(pack, openMap)} />
      <button type="button" className="button" onClick={newMap}>
        New map
      </button>
      <Menu
        label="File"
        items={[
          { label: 'Copy this map', run: copyMap },
          { label: 'Export this map', run: exportMap },
          { label: 'Import a map…', run: () => chooseFile(importMap) },
          null,
          { label: 'Delete this map', run: deleteMap },
        ]}
      />
      <NameField key={map.id} label="Map name" name={map.name} onRename={renameMap} />
      <input
        type="text"
        className="map-description"
        aria-label="Description"
        placeholder="A sentence for players who are choosing a map"
        maxLength={300}
        value={map.description ?? ''}
        onChange={({ target }) => describeMap(target.value)}
      />
      <button type="button" className="button" onClick={() => runMapInLab(map)}>
        Run in the Lab
      </button>
      <Menu
        label="Play a bot"
        items={BOT_NAMES.map((bot) => ({
          label: BOTS[bot].label,
          note: BOTS[bot].tip,
          run: () => playMap(map, [PERSON, { kind: 'bot', bot }]),
        }))}
      />
      <button type="button" className="button primary" onClick={() => playMap(map, TWO_PEOPLE)}>
        Play this map
      </button>
    </header>
  );
});
