import type { ReactNode } from 'react';
import { squareName } from '../../../../engine/core/squareName';
import { GM, PLAYERS } from '../../../../engine/tandem/model/state';
import { indexOf } from '../../../../engine/tandem/pack/lookup';
import { squareOf } from '../../../../engine/tandem/pack/missionFaults';
import type { BattlePlan } from '../../../../engine/tandem/pack/missions';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { enemySpec } from '../../../../engine/tandem/unit/specs';
import type { FieldPath } from '../../../../saves/packs/values';
import { Button } from '../../../../ui/kit/Button';
import { NamedField } from '../../../../ui/workshop/Field';
import { RemarksAt } from '../../../../ui/workshop/RemarksAt';
import { ItemIcon } from '../../art/ItemIcon';
import { MechPortrait } from '../../art/MechFigure';
import { type Piece, useMissionEditor } from './editor';
import { removePiece } from './edits';
import { pieceName, pieceNote } from './pieceWords';
import styles from './missions.module.css';

const FIELDS = {
  forces: { enemy: 'Unit', role: 'Role', round: 'Round', crews: 'Fewest crews' },
  crates: { order: 'Order inside' },
};

interface PieceListProps {
  pack: Pack;
  battle: BattlePlan;
  /** The battle's. */
  path: FieldPath;
  list: Piece['list'];
}

const reveal = (row: HTMLElement | null): void => {
  // On a narrow screen the list is under the board, which must stay where the finger is.
  if (matchMedia('(width >= 980px)').matches) row?.scrollIntoView({ block: 'nearest' });
};

function PieceIcon({ pack, battle, list, place }: Omit<PieceListProps, 'path'> & Piece): ReactNode {
  const [force, order] = [battle.forces[place], battle.crates[place]?.order];
  if (list === 'crates') return order && <ItemIcon pack={pack} id={order} order side={PLAYERS} />;
  const enemy = indexOf(pack).enemies.get(force?.enemy ?? '');
  return (
    enemy && <MechPortrait pack={pack} spec={enemySpec(pack, enemy)} side={force?.role === 'ally' ? PLAYERS : GM} />
  );
}

/** A battle's forces or its crates. The one that is picked shows its fields. */
export function PieceList({ pack, battle, path, list }: PieceListProps): ReactNode {
  const picked = useMissionEditor((editor) => editor.picked);
  return (
    <ul className="plain-list">
      {battle[list].map((item, place) => {
        const [piece, at] = [{ list, place }, [...path, list, place]];
        const [name, square] = [pieceName(pack, battle, piece), squareName(squareOf(item))];
        const open = picked?.list === list && picked.place === place;
        return (
          <li key={place} className={styles.piece} data-open={open} ref={open ? reveal : undefined}>
            <button
              type="button"
              aria-expanded={open}
              onClick={() => useMissionEditor.setState({ picked: open ? null : piece, adding: null })}
            >
              <span>
                <PieceIcon pack={pack} battle={battle} {...piece} />
              </span>
              <b className="clip">{name}</b> <small className="muted clip">{pieceNote(pack, battle, piece)}</small>{' '}
              <span>{square}</span>
            </button>
            <RemarksAt as="p" path={at} />
            {open && (
              <div className={styles.fields}>
                {Object.entries(FIELDS[list]).map(([key, label]) => (
                  <NamedField key={key} path={[...at, key]} name={label} owner={`${name} at ${square}`} />
                ))}
                <Button small className={styles.remove} onClick={() => removePiece(piece)}>
                  Remove
                </Button>
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
