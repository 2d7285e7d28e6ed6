import clsx from 'clsx';
import { memo, type ReactNode } from 'react';
import type { Hex } from '../../../engine/core/hex';
import { isOverCap } from '../../../engine/overcharge/attack/meltdown';
import { footprintAt, footprintOf } from '../../../engine/overcharge/board/footprint';
import { hexesApart } from '../../../engine/overcharge/board/space';
import { characterOf } from '../../../engine/overcharge/model/state';
import { hpLeft, isEmpty, isMech, isPresent, type Unit } from '../../../engine/overcharge/model/unit';
import type { Scene } from '../../../engine/overcharge/scene';
import { heatCapOf } from '../../../engine/overcharge/unit/stats';
import { Legible } from '../../../ui/board/Legible';
import { Figure } from '../art/Portrait';
import { conditionsOf } from '../words/conditions';
import { hexName } from '../words/names';
import { middleOf } from './layout';
import { NamePlate } from './NamePlate';
import { baseOf, liftOf, stanceOf, standing } from './stance';
import styles from './token.module.css';

export interface TokenProps {
  scene: Scene;
  unit: Unit;
  /** Draws it as a ghost on this hex. */
  ghostAt?: Hex;
  /** Where that differs from the unit's own. */
  altitude?: number;
  active?: boolean;
  /** A ghost of it stands elsewhere. */
  leaving?: boolean;
  facing?: 'left' | 'right';
  /** For a motion of the figure that leaves its base still. */
  figureClassName?: string;
}

/** A group about the middle of a footprint. It is placed by style, so that a transition can carry it to the next. */
function Placed(props: { unit: Unit; hex: Hex; look?: string; children: ReactNode }): ReactNode {
  const { unit, hex, look, children } = props;
  const { x, y } = middleOf(footprintAt(unit, hex));
  return (
    <g className={clsx(styles.token, `side-${unit.side}`, look)} style={{ translate: `${x}px ${y}px` }} data-cell={hex}>
      {children}
    </g>
  );
}

export const Token = memo(function Token(props: TokenProps): ReactNode {
  const { scene, unit, ghostAt, altitude = unit.altitude, active, leaving, facing, figureClassName } = props;
  const { side, spec } = unit;
  const { feet, reach } = stanceOf(spec.size);
  const wear = altitude === unit.altitude ? unit : { ...unit, altitude };
  return (
    <Placed
      unit={unit}
      hex={ghostAt ?? unit.hex}
      look={clsx(ghostAt !== undefined && styles.ghost, leaving && styles.leaving)}
    >
      {active && <path className={styles.halo} d={baseOf(unit, side, -3)} />}
      <path
        className={clsx(styles.base, altitude > 0 && styles.below, isEmpty(unit) && styles.vacant)}
        d={baseOf(unit, side, spec.size === 0 ? 9 : 3.5)}
      />
      {altitude > 0 && <ellipse className={styles.shadow} cy={feet - 9} rx={reach * 0.9} ry={reach * 0.32} />}
      <g className={styles.token} style={{ translate: `0 ${-liftOf(altitude)}px` }}>
        <g className={figureClassName}>
          <g transform={standing(spec.size)}>
            <Figure
              pack={scene.pack}
              spec={spec}
              side={side}
              unit={wear}
              overheated={isOverCap(scene, unit)}
              facing={facing}
              halo
            />
          </g>
        </g>
      </g>
    </Placed>
  );
});

function spoken(scene: Scene, unit: Unit, name: string): string {
  const character = characterOf(scene.state, unit);
  return [
    `${name} at ${hexName(unit.hex)}`,
    character && character.id !== unit.id && `${character.spec.name} inside`,
    `${hpLeft(unit)} of ${unit.spec.hp} HP`,
    isMech(unit) && `Heat ${unit.heat} of ${heatCapOf(scene, unit)}`,
    character?.owed && `owes ${character.owed} AP`,
    ...conditionsOf(scene, unit).map(({ label }) => label),
  ]
    .filter(Boolean)
    .join(', ');
}

/** A unit's plate and conditions. They go over every token, and keep to its own hexes while another stands near. */
export const TokenLabel = memo(function TokenLabel(props: { scene: Scene; unit: Unit; name: string }): ReactNode {
  const { scene, unit, name } = props;
  const { feet, label } = stanceOf(unit.spec.size);
  const crowded = scene.state.units.some(
    (other) => other.id !== unit.id && isPresent(other) && hexesApart(footprintOf(unit), footprintOf(other)) <= 1,
  );
  const plate = <NamePlate scene={scene} unit={unit} name={name} />;
  return (
    <Placed unit={unit} hex={unit.hex}>
      <path d={baseOf(unit, 1, 0)} fill="transparent" role="img" aria-label={spoken(scene, unit, name)} />
      <g transform={`translate(0 ${feet - 4}) scale(${label})`} aria-hidden>
        {crowded ? plate : <Legible>{plate}</Legible>}
      </g>
    </Placed>
  );
});
