import { type ReactNode, useState } from 'react';
import { type Hex, isOnBoard } from '../../../../engine/core/hex';
import { footprintAt } from '../../../../engine/overcharge/board/footprint';
import { boardOf } from '../../../../engine/overcharge/board/map';
import { forceHexes, forceShape } from '../../../../engine/overcharge/pack/battleFaults';
import type { BattlePlan } from '../../../../engine/overcharge/pack/battles';
import { indexOf } from '../../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import type { Framing } from '../../../../ui/board/framing';
import { Region } from '../../../../ui/board/Region';
import { NothingOpen, useBoardInView } from '../../../../ui/workshop/maps/Pieces';
import { HexPane } from '../HexPane';
import { useBattleEditor } from './editor';
import { forcesAt, pickHex } from './edits';
import { ForceTokens } from '../../board/ForceTokens';

const HINT = 'Click a unit to move or change it. A faint one arrives in the round shown.';

export function BattleBoard({ pack, battle }: { pack: Pack; battle: BattlePlan }): ReactNode {
  const { picked, adding } = useBattleEditor();
  const [hover, setHover] = useState<Hex | null>(null);
  const [framing, setFraming] = useState<Framing>({ cells: [] });
  useBoardInView(adding);
  const { maps, enemies } = indexOf(pack);
  const map = maps.get(battle.map);
  if (!map) return <NothingOpen>This battle’s map is not in the pack. Choose another.</NothingOpen>;
  const nameOf = (enemy = ''): string => enemies.get(enemy)?.name ?? 'missing enemy';
  const force = battle.forces[picked ?? -1];
  const enemy = adding ?? force?.enemy;
  const doing = enemy && `Click a free hex ${adding ? 'for' : 'to move'} the ${nameOf(enemy)}`;
  const here = hover === null ? [] : forcesAt(pack, battle, hover).map((place) => nameOf(battle.forces[place]?.enemy));
  const pointed = hover === null ? [] : footprintAt(forceShape(pack, { enemy: enemy ?? '' }), hover);
  return (
    <HexPane
      {...{ framing, board: boardOf(map), cursor: hover }}
      hint={doing ? `${doing}.` : HINT}
      there={doing && here.length === 0 ? [doing] : here}
      onWhole={() => setFraming({ cells: [] })}
      onHover={setHover}
      onPick={pickHex}
    >
      <ForceTokens pack={pack} battle={battle} />
      {force && <Region cells={forceHexes(pack, force).filter(isOnBoard)} look="cursorEdge" />}
      <Region cells={pointed.filter(isOnBoard)} look="pointed" />
    </HexPane>
  );
}
