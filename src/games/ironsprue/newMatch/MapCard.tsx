import type { ReactNode } from 'react';
import type { GameMap } from '../../../engine/ironsprue/board/mapSchema';
import { notify } from '../../../store/notice';
import { CardButton } from '../../../ui/kit/Card';
import { MapThumb } from '../board/MapThumb';
import styles from './new-match.module.css';

interface MapCardProps {
  map: GameMap;
  /** Why it cannot be played. */
  bar: string | undefined;
  chosen: boolean;
  onChoose: () => void;
}

export function MapCard({ map, bar, chosen, onChoose }: MapCardProps): ReactNode {
  return (
    <CardButton
      className={styles.map}
      aria-pressed={chosen}
      aria-disabled={bar !== undefined}
      aria-label={map.name}
      onClick={bar ? () => notify(bar) : onChoose}
    >
      <MapThumb map={map} />
      <h2 className="minor">{map.name}</h2>
      {bar ? <small className="bad">Cannot be played. {bar}</small> : <small>{map.description}</small>}
    </CardButton>
  );
}
