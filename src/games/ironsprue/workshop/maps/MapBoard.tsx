import { type ReactNode, useMemo } from 'react';
import { halfTurn, type Hex } from '../../../../engine/core/hex';
import { deploymentArea, ENDS } from '../../../../engine/ironsprue/board/ends';
import { boardOf } from '../../../../engine/ironsprue/board/map';
import type { GameMap } from '../../../../engine/ironsprue/board/mapSchema';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { swept } from '../../../../store/packs/hexBrush';
import type { Framing } from '../../../../ui/board/framing';
import { Region } from '../../../../ui/board/Region';
import { BrushMark } from '../../../../ui/workshop/maps/BrushMark';
import { Zones } from '../../board/Zones';
import { BoardPane } from '../BoardPane';
import { useMapEditor } from './editor';
import { pickOnMap, stroke } from './edits';
import { zoneCentreAt } from './painting';
import { type SightView, walkerOn } from './previews';
import { RouteCost, RouteTrial } from './RouteTrial';
import styles from './map-board.module.css';

interface MapBoardProps {
  pack: Pack;
  map: GameMap;
  view: SightView | null;
  /** The hexes of each fault. */
  faulty: (readonly Hex[])[];
  framing: Framing;
  onWhole: () => void;
  hover: Hex | null;
  onHover: (hex: Hex | null) => void;
}

export function MapBoard({ pack, map, view, faulty, framing, onWhole, hover, onHover }: MapBoardProps): ReactNode {
  const { tool, radius, kit, start, end } = useMapEditor();
  const board = boardOf(map);
  const rows = pack.numbers.game.deploymentRows;
  const ends = useMemo(() => ENDS.flatMap((each) => deploymentArea(board, each, rows)), [board, rows]);
  const walker = useMemo(
    () => (tool === 'Route' ? walkerOn(pack, map, kit, start) : null),
    [tool, pack, map, kit, start],
  );
  const brushing = tool === 'Terrain' || tool === 'Height';
  const bound = hover === null || hover === start ? end : hover;

  const under = (hex: Hex): Hex[] => {
    if (tool === 'Zones') return swept(zoneCentreAt(map, hex) ?? hex, null, 1);
    return swept(hex, null, brushing ? radius : 0);
  };
  // A finger points only where it taps.
  const pick = (hex: Hex): void => {
    onHover(hex);
    pickOnMap(hex);
  };
  const panning = brushing ? 'Pan with two fingers or the right button.' : 'Drag to pan.';
  const pointed = hover === null ? [] : under(hover);

  return (
    <BoardPane
      board={board}
      numbers={pack.numbers}
      hint={`The tinted rows are where teams deploy. ${panning}`}
      framing={framing}
      cursor={hover}
      onHover={onHover}
      onPick={pick}
      onStroke={brushing ? stroke : undefined}
      callout={
        walker && bound !== null
          ? { cell: bound, clearOf: start ?? bound, content: <RouteCost scene={walker} to={bound} /> }
          : undefined
      }
      onWhole={onWhole}
    >
      <Region cells={ends} className={styles.deployment} />
      <Zones board={board} />
      {view && (
        <>
          <Region cells={view.unseen} look="unseen" />
          <Region cells={view.covered} look="cover" />
          <Region cells={[view.eye]} look="picked" />
        </>
      )}
      {faulty.map((hexes, place) => (
        <Region key={place} cells={hexes} look="blocker" />
      ))}
      <BrushMark cells={pointed} twins={brushing || tool === 'Zones' ? pointed.map(halfTurn) : []} />
      {walker && <RouteTrial scene={walker} to={bound} />}
    </BoardPane>
  );
}
