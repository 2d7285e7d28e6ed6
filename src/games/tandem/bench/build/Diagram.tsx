import type { ReactNode } from 'react';
import type { Spec } from '../../../../engine/tandem/model/terms';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { PartsDiagram } from '../../../../ui/bench/PartsDiagram';
import { figureOf } from '../../art/machines/assemble';
import { MechFigure } from '../../art/MechFigure';
import { itemName } from '../../words/names';

export function Diagram({ pack, spec }: { pack: Pack; spec: Spec }): ReactNode {
  const parts = figureOf(pack, spec).pieces.flatMap(({ system, spot }) => {
    if (system === null) return [];
    const id = spec.systems[system] ?? '';
    return { number: system + 1, id, name: itemName(pack, id), spot };
  });
  return (
    <PartsDiagram
      label={`The ${spec.name} and its parts`}
      parts={parts}
      figure={(pointed) => <MechFigure pack={pack} spec={spec} side={0} highlight={pointed} />}
    />
  );
}
