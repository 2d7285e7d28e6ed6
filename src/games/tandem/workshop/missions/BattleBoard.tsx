import { type ReactNode, useState } from 'react';
import type { Square } from '../../../../engine/core/square';
import { boardOf } from '../../../../engine/tandem/board/map';
import { indexOf } from '../../../../engine/tandem/pack/lookup';
import { squareOf } from '../../../../engine/tandem/pack/missionFaults';
import type { BattlePlan } from '../../../../engine/tandem/pack/missions';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import type { Framing } from '../../../../ui/board/framing';
import { Region } from '../../../../ui/board/Region';
import { SquarePane } from '../SquarePane';
import { useMissionEditor } from './editor';
import { pickSquare, piecesAt } from './edits';
import { Pieces } from './Pieces';
import { pieceName } from './pieceWords';
import styles from './missions.module.css';

export function BattleBoard({ pack, battle }: { pack: Pack; battle: BattlePlan }): ReactNode {
  const { picked, adding } = useMissionEditor();
  const [framing, setFraming] = useState<Framing>({ cells: [] });
  const [hover, setHover] = useState<Square | null>(null);
  const map = indexOf(pack).maps.get(battle.map);
  if (!map) return <p className={styles.empty}>This battle’s map is not in the pack. Choose another.</p>;
  const piece = picked && battle[picked.list][picked.place];
  const doing = adding
    ? `Click a square for the ${indexOf(pack).enemies.get(adding.enemy ?? '')?.name ?? 'crate'}`
    : piece && `Click a free square to move the ${pieceName(pack, battle, picked)}`;
  const pieces = hover === null ? [] : piecesAt(battle, hover).map((each) => pieceName(pack, battle, each));
  return (
    <SquarePane
      board={boardOf(map)}
      hint={doing ? `${doing}.` : 'Click a unit or a crate to move or change it. R3 marks one that arrives in round 3.'}
      there={doing && pieces.length === 0 ? [doing] : pieces}
      framing={framing}
      onWhole={() => setFraming({ cells: [] })}
      cursor={hover}
      onHover={setHover}
      onPick={pickSquare}
    >
      {piece && <Region cells={[squareOf(piece)]} look="picked" />}
      <Pieces pack={pack} battle={battle} />
      {hover !== null && <Region cells={[hover]} look="pointed" />}
    </SquarePane>
  );
}
