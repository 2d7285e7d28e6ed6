import type { ReactNode } from 'react';
import { mapSize } from '../../../saves/packs/changes';
import type { BaseMap, MapShelf } from '../../../store/packs/mapShelf';
import { Button } from '../../kit/Button';
import { chooseFile } from '../../kit/chooseFile';
import { Menu, type MenuItem } from '../../kit/Menu';
import { NameField } from '../../kit/NameField';
import styles from './maps.module.css';

/** The strip over a board that is being edited. It ends in the way to play what is on the board. */
export function EditorBar({
  play,
  onPlay,
  children,
}: {
  play: string;
  onPlay: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <header className={styles.bar}>
      {children}
      <Button primary className={styles.play} onClick={onPlay}>
        {play}
      </Button>
    </header>
  );
}

/** The menu of a pack's maps, for a game whose maps each have a `use` and a size. */
export const mapItems = <M extends BaseMap & { use: string; terrain: string[] }>(
  shelf: MapShelf<M>,
  maps: readonly M[],
  whyUnplayable: (map: M) => string | undefined,
): MenuItem[] =>
  maps.map((map) => ({
    label: map.name,
    note: whyUnplayable(map) ? 'Fails a check' : `For ${map.use}s, ${mapSize(map)}`,
    run: () => shelf.openMap(map.id),
  }));

/** The other ways to try a duel's map. */
export function DuelTrials({ onLab, onBot }: Record<'onLab' | 'onBot', () => void>): ReactNode {
  return (
    <>
      <Button onClick={onLab}>Run in the Lab</Button>
      <Button onClick={onBot}>Play a bot</Button>
    </>
  );
}

interface MapBarProps<M extends BaseMap> {
  shelf: MapShelf<M>;
  map: M;
  /** The pack's maps, to open. */
  maps: readonly MenuItem[];
  onPlay: () => void;
  /** The game's other ways to try the map. */
  children: ReactNode;
}

/** Which map is open, what it is called, and where it can go. */
export function MapBar<M extends BaseMap>({ shelf, map, maps, onPlay, children }: MapBarProps<M>): ReactNode {
  return (
    <EditorBar play="Play this map" onPlay={onPlay}>
      <Menu label="Open a map" items={maps} />
      <Button onClick={shelf.newMap}>New map</Button>
      <Menu
        label="File"
        items={[
          { label: 'Copy this map', run: shelf.copyMap },
          { label: 'Export this map', run: shelf.exportMap },
          { label: 'Import a map…', run: () => chooseFile(shelf.importMap) },
          null,
          { label: 'Delete this map', run: shelf.deleteMap },
        ]}
      />
      <NameField className={styles.name} key={map.id} label="Map name" name={map.name} onRename={shelf.renameMap} />
      <input
        type="text"
        className={styles.description}
        aria-label="Description"
        placeholder="A sentence for players who are choosing a map"
        maxLength={300}
        value={map.description ?? ''}
        onChange={({ target }) => shelf.describeMap(target.value)}
      />
      {children}
    </EditorBar>
  );
}
