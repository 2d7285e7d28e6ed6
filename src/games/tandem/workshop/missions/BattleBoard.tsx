import { type ReactNode, useState } from 'react';
import type { Square } from '../../../../engine/core/square';
import { boardOf } from '../../../../engine/tandem/board/map';
import { indexOf } from '../../../../engine/tandem/pack/lookup';
import { squareOf } from '../../../../engine/tandem/pack/missionFaults';
import type { BattlePlan } from '../../../../engine/tandem/pack/missions';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import type { Framing } from '../../../../ui/board/framing';
import { Region } from '../../../../ui/board/Region';
import { NothingOpen, useBoardInView } from '../../../../ui/workshop/maps/Pieces';
import { SquarePane } from '../SquarePane';
import { useMissionEditor } from './editor';
import { pickSquare, piecesAt } from './edits';
import { Pieces } from './Pieces';
import { pieceName } from './pieceWords';

export function BattleBoard({ pack, battle }: { pack: Pack; battle: BattlePlan }): ReactNode {
  const { picked, adding } = useMissionEditor();
  const [framing, setFraming] = useState<Framing>({ cells: [] });
  const [hover, setHover] = useState<Square | null>(null);
  useBoardInView(adding);
  const map = indexOf(pack).maps.get(battle.map);
  if (!map) return <NothingOpen>This battle’s map is not in the pack. Choose another.</NothingOpen>;
  const piece = picked && battle[picked.list][picked.place];
  const doing = adding
    ? `Click a square for the ${indexOf(pack).enemies.get(adding.enemy ?? '')?.name ?? 'crate'}`
    : piece && `Click a free square to move the ${pieceName(pack, battle, picked)}`;
  const pieces = hover === null ? [] : piecesAt(battle, hover).map((each) => pieceName(pack, battle, each));
  return (
    <SquarePane
      board={boardOf(map)}
      hint={
        doing ? `${doing}.` : 'Click a unit or a crate to move or change it. A faint one arrives in the round shown.'
      }
      there={doing && pieces.length === 0 ? [doing] : pieces}
      framing={framing}
      onWhole={() => setFraming({ cells: [] })}
      cursor={hover}
      onHover={setHover}
      onPick={pickSquare}
    >
      <Pieces pack={pack} battle={battle} />
      {piece && <Region cells={[squareOf(piece)]} look="cursorEdge" />}
      {hover !== null && <Region cells={[hover]} look="pointed" />}
    </SquarePane>
  );
}
