import { memo, type ReactNode } from 'react';
import { battleOf, unitOf } from '../../../engine/overcharge/model/state';
import { boardIn, type Scene } from '../../../engine/overcharge/scene';
import { pointText } from '../../../ui/board/geometry';
import { Prop } from '../../../ui/ink/Prop';
import { itemDrawing } from '../art/ItemIcon';
import { MechFigure } from '../art/MechFigure';
import { LIT } from '../art/paints';
import { centreOf, middleOf, outlineOf } from './layout';
import { standing } from './stance';
import { Things } from './Things';
import styles from './token.module.css';

const WRECK = { status: 'destroyed' } as const;

/** What lies on the map and may change: wrecks, things and thrown weapons. It goes under the tokens. */
export const GroundLayer = memo(function GroundLayer({ scene }: { scene: Scene }): ReactNode {
  const { pack, state } = scene;
  const { ground } = battleOf(state);
  return (
    <g aria-hidden>
      {ground.wrecks.map(({ unit, hexes }, index) => {
        const { spec, side } = unitOf(state, unit);
        return (
          <g key={index} data-wreck={unit}>
            <path className={styles.scorch} d={outlineOf(hexes)} />
            <g transform={`translate(${pointText(middleOf(hexes))}) scale(.85) ${standing(spec.size)}`} opacity={0.8}>
              <MechFigure pack={pack} spec={spec} side={side} unit={WRECK} />
            </g>
          </g>
        );
      })}
      <Things board={boardIn(scene)} ground={ground} />
      {state.units.flatMap(({ id, side, gear }) =>
        gear.map(({ item, thrownTo }, slot) => {
          const drawing = thrownTo !== null && itemDrawing(pack, item);
          return (
            drawing && (
              <g key={`${id} ${slot}`} transform={`translate(${pointText(centreOf(thrownTo))})`} data-thrown={item}>
                <Prop
                  drawing={drawing}
                  side={side}
                  palette={LIT}
                  transform="translate(-27 -22) rotate(85) scale(.5)"
                  halo
                />
              </g>
            )
          );
        }),
      )}
    </g>
  );
});
