import type { ReactNode } from 'react';
import type { Spec } from '../../../engine/overcharge/model/terms';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { PartsDiagram } from '../../../ui/bench/PartsDiagram';
import { piecesOf } from '../art/machines/assemble';
import { MechFigure } from '../art/MechFigure';
import { itemName } from '../words/names';

/** The parts are numbered in the order of the mech's gear, as the die for trauma counts them. */
export function Diagram({ pack, spec }: { pack: Pack; spec: Spec }): ReactNode {
  const pieces = piecesOf(pack, spec);
  const parts = spec.gear.flatMap((id, slot) =>
    pieces
      .filter((piece) => piece.slot === slot)
      .map(({ spot }) => ({ number: slot + 1, id, name: itemName(pack, id), spot })),
  );
  const figure = (pointed: string | null): ReactNode => (
    <MechFigure pack={pack} spec={spec} side={0} highlight={pointed} />
  );
  return <PartsDiagram label={`${spec.name} and its parts`} parts={parts} figure={figure} />;
}
