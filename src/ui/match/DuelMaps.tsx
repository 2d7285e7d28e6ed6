import type { ReactNode } from 'react';
import styles from './duel-maps.module.css';
import { MapCard, MapCards } from './MapCard';

const ANY_MAP = { name: 'Any map', description: 'One is drawn as the match begins.' };

interface DuelMapsProps<M> {
  maps: readonly M[];
  barOf: (map: M) => string | undefined;
  Thumb: (props: { map: M }) => ReactNode;
  /** Null for any. */
  chosen: string | null;
  onChoose: (id: string | null) => void;
}

/** A card for each duel map, after one that leaves it to chance. */
export function DuelMaps<M extends { id: string; name: string; use: string }>(props: DuelMapsProps<M>): ReactNode {
  const { barOf, Thumb, chosen, onChoose } = props;
  const maps = props.maps.filter(({ use }) => use === 'duel');
  const isLeftOpen = !maps.some((map) => map.id === chosen && barOf(map) === undefined);
  return (
    <MapCards title="Map" hint="Each is the same from both ends." columns={4}>
      <MapCard map={ANY_MAP} bar={undefined} chosen={isLeftOpen} onChoose={() => onChoose(null)}>
        <span className={styles.anyMap} aria-hidden>
          ?
        </span>
      </MapCard>
      {maps.map((map) => (
        <MapCard key={map.id} map={map} bar={barOf(map)} chosen={map.id === chosen} onChoose={() => onChoose(map.id)}>
          <Thumb map={map} />
        </MapCard>
      ))}
    </MapCards>
  );
}
