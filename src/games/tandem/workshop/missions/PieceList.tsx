import type { ReactNode } from 'react';
import { squareName } from '../../../../engine/core/squareName';
import { GM, PLAYERS } from '../../../../engine/tandem/model/state';
import { indexOf } from '../../../../engine/tandem/pack/lookup';
import { squareOf } from '../../../../engine/tandem/pack/missionFaults';
import type { BattlePlan } from '../../../../engine/tandem/pack/missions';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { enemySpec } from '../../../../engine/tandem/unit/specs';
import type { FieldPath } from '../../../../saves/packs/values';
import { PieceRow } from '../../../../ui/workshop/maps/Pieces';
import { ItemIcon } from '../../art/ItemIcon';
import { MechPortrait } from '../../art/MechFigure';
import { type Piece, useMissionEditor } from './editor';
import { removePiece } from './edits';
import { pieceName, pieceNote } from './pieceWords';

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
        const [piece, open] = [{ list, place }, picked?.list === list && picked.place === place];
        return (
          <PieceRow
            key={place}
            path={[...path, list, place]}
            icon={<PieceIcon pack={pack} battle={battle} {...piece} />}
            name={pieceName(pack, battle, piece)}
            note={pieceNote(pack, battle, piece)}
            cell={squareName(squareOf(item))}
            fields={FIELDS[list]}
            open={open}
            onToggle={() => useMissionEditor.setState({ picked: open ? null : piece, adding: null })}
            onRemove={() => removePiece(piece)}
          />
        );
      })}
    </ul>
  );
}
