import type { ReactNode } from 'react';
import type { Square } from '../../../../engine/core/square';
import { unitAt } from '../../../../engine/tandem/board/ground';
import { useInput } from '../../../../ui/kit/input';
import { unitName } from '../../words/names';
import { groundFacts } from '../../words/places';
import { usePlanning } from '../planning';
import type { TableView } from '../tableView';
import type { Preview } from './usePreview';
import { WalkFacts } from './WalkFacts';
import styles from './pointer-card.module.css';

/** What is on the square that is pointed at, and what a route to it would meet. */
export function PointerCard({
  view,
  square,
  preview,
}: {
  view: TableView;
  square: Square;
  preview: Preview;
}): ReactNode {
  const { scene } = view;
  const { told, prospects } = preview;
  const cursor = usePlanning((planning) => planning.cursor);
  const touching = useInput((input) => input === 'touch');
  const unit = unitAt(scene.state, square);
  const how = cursor === 'moved' ? 'press I' : touching ? 'hold' : 'right-click';
  return (
    <div className={styles.card}>
      {unit && (
        <p>
          <b>{unitName(scene.state, unit.id)}</b>: {how} to inspect
        </p>
      )}
      {groundFacts(scene, square).map((fact, index) => (
        <p key={index}>{fact}</p>
      ))}
      {told && prospects && cursor !== 'used' && <WalkFacts scene={scene} prospects={prospects} />}
    </div>
  );
}
