import type { ReactNode } from 'react';
import { counted } from '../../../saves/words';
import { Credit } from '../../../ui/home/Hangar';
import { Character } from '../art/Character';
import { SceneDrawing } from '../art/SceneDrawing';
import { standardPack } from '../files/standardPack';
import { useChosenPack } from '../workshop/packs';
import styles from './cover.module.css';

const MOST_FACES = 5;

/** Home's picture: the operation that one click begins, as the cover of its book. */
export function Cover(): ReactNode {
  const [chosen] = useChosenPack().operations;
  const operation = chosen ?? standardPack.operations[0];
  return (
    <>
      {operation && (
        <section className={styles.cover} aria-label={operation.name}>
          <SceneDrawing className={styles.drawing} drawing={operation.missions[0]?.drawing} />
          <div className={styles.words}>
            <small className="kicker">
              An operation in {counted(operation.missions.length, 'mission')}, with no need of a GM
            </small>
            <h2>{operation.name}</h2>
            <p>{operation.summary}</p>
            <ul className="plain-list" aria-label="Some of its people">
              {operation.characters.slice(0, MOST_FACES).map(({ id, name, drawing }) => (
                <li key={id}>
                  <Character who={drawing ?? id} />
                  {name}
                </li>
              ))}
            </ul>
          </div>
        </section>
      )}
      <Credit>
        The campaign follows the narrative rules of <cite>Lancer</cite>, by Massif Press. It is unofficial.
      </Credit>
    </>
  );
}
