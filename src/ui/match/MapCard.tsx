import type { CSSProperties, ReactNode } from 'react';
import { notify } from '../../store/notice';
import { CardButton } from '../kit/Card';
import styles from './map-card.module.css';

interface MapCardsProps {
  title: string;
  hint: string;
  /** How many stand abreast on a wide screen. */
  columns: number;
  children: ReactNode;
}

/** Cards across the whole of New match's form. */
export function MapCards({ title, hint, columns, children }: MapCardsProps): ReactNode {
  return (
    <fieldset className={styles.maps} style={{ '--columns': columns } as CSSProperties}>
      <legend>
        {title} <small className="muted">{hint}</small>
      </legend>
      {children}
    </fieldset>
  );
}

interface MapCardProps {
  map: { name: string; description?: string };
  /** Why it cannot be played. */
  bar: string | undefined;
  chosen: boolean;
  onChoose: () => void;
  /** Its picture. */
  children: ReactNode;
}

export function MapCard({ map, bar, chosen, onChoose, children }: MapCardProps): ReactNode {
  return (
    <CardButton
      className={styles.map}
      aria-pressed={chosen}
      aria-disabled={bar !== undefined}
      aria-label={map.name}
      onClick={bar ? () => notify(bar) : onChoose}
    >
      {children}
      <h2 className="minor">{map.name}</h2>
      {bar ? <small className="bad">Cannot be played. {bar}</small> : <small>{map.description}</small>}
    </CardButton>
  );
}
