import { type ReactNode, useState } from 'react';
import { importDropped } from '../../store/library/importDropped';
import { useListener } from '../kit/useListener';
import styles from './drop-zone.module.css';

/** Takes files dropped anywhere on the page, which the browser would otherwise leave the game to show. */
export function DropZone(): ReactNode {
  const [over, setOver] = useState(false);
  const drag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
    if (event.type === 'drop') void importDropped(event.dataTransfer);
  };
  useListener('dragover', drag);
  useListener('dragleave', drag);
  useListener('drop', drag);
  if (!over) return null;
  return (
    <div className={styles.zone}>
      <h2>Drop games, rosters, packs, maps, runs, spreadsheets or a backup</h2>
      <p className="lead">They are added to this browser. Nothing is overwritten.</p>
    </div>
  );
}
