import { memo, type ReactNode } from 'react';
import type { GameMap } from '../../../../engine/ironsprue/board/mapSchema';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { PERSON, TWO_PEOPLE } from '../../../../store/match/seats';
import { Button } from '../../../../ui/kit/Button';
import { chooseFile } from '../../../../ui/kit/chooseFile';
import { Menu } from '../../../../ui/kit/Menu';
import { NameField } from '../../../../ui/kit/NameField';
import { BOT_NAMES } from '../../bots/names';
import { BOTS } from '../../table/bots/seats';
import { mapItems } from '../mapItems';
import { openMap } from './editor';
import { copyMap, deleteMap, describeMap, exportMap, importMap, newMap, renameMap } from './mapFiles';
import { playMap, runMapInLab } from './playMap';
import styles from './maps.module.css';

/** Which map is open, what it is called, and where it can go. */
export const MapBar = memo(function MapBar({ pack, map }: { pack: Pack; map: GameMap }): ReactNode {
  return (
    <header className={styles.bar}>
      <Menu label="Open a map" items={mapItems(pack, openMap)} />
      <Button onClick={newMap}>New map</Button>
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
      <NameField className={styles.name} key={map.id} label="Map name" name={map.name} onRename={renameMap} />
      <input
        type="text"
        className={styles.description}
        aria-label="Description"
        placeholder="A sentence for players who are choosing a map"
        maxLength={300}
        value={map.description ?? ''}
        onChange={({ target }) => describeMap(target.value)}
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
      <Button primary className={styles.play} onClick={() => playMap(map, TWO_PEOPLE)}>
        Play this map
      </Button>
    </header>
  );
});
