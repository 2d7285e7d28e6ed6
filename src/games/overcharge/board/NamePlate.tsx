import type { ReactNode } from 'react';
import { characterOf } from '../../../engine/overcharge/model/state';
import { hpLeft, isMech, type Unit } from '../../../engine/overcharge/model/unit';
import type { Scene } from '../../../engine/overcharge/scene';
import { heatCapOf } from '../../../engine/overcharge/unit/stats';
import { Bar, Plate, PLATE_WIDTH } from '../../../ui/board/Plate';
import { Face } from '../../../ui/ink/Face';
import { ConditionIcon } from '../art/ConditionIcon';
import { conditionsOf } from '../words/conditions';
import styles from './token.module.css';

/** Up the right of a small unit and then its left, or in rows over a large one's plate. */
const BESIDE = ['21 -7', '21 -20', '21 -33', '8 -35', '-5 -35'];
const ALONG = ['20 -7', '7 -7', '-6 -7', '20 -20', '7 -20', '-6 -20'];

/** The width of the number that stands before the bars. */
const COUNTER = 12;

function Pill({ y, look, children }: { y: number; look?: string; children: string }): ReactNode {
  const width = 5 + 4.6 * children.length;
  return (
    <g transform={`translate(${-PLATE_WIDTH / 2 - 1} ${y})`}>
      <rect className={look} width={width} height={11} rx={2} />
      <text className={styles.pill} x={width / 2} y={9.2}>
        {children}
      </text>
    </g>
  );
}

/** The name, over HP and Heat against its Cap. Above it are who is inside, AP owed and conditions, and below a flier's height. */
export function NamePlate({ scene, unit, name }: { scene: Scene; unit: Unit; name: string }): ReactNode {
  const { spec, side, heat, altitude } = unit;
  const character = characterOf(scene.state, unit);
  const face = spec.kind === 'mech' ? (character?.spec.face ?? null) : null;
  const cap = heatCapOf(scene, unit);
  const hp = hpLeft(unit);
  const places = spec.size > 1 ? ALONG : BESIDE;
  const kinds = conditionsOf(scene, unit).flatMap(({ kind }) => (kind === 'flying' ? [] : kind));
  return (
    <>
      <Plate side={side} name={spec.face === null ? name : (name.split(' ')[0] ?? name)} y={0}>
        <Bar
          x={COUNTER}
          y={12}
          left={hp}
          full={spec.hp}
          height={5}
          className={hp * 2 <= spec.hp ? styles.hurt : styles.sound}
        />
        {isMech(unit) && (
          <Bar
            x={COUNTER}
            y={17}
            height={5}
            left={Math.min(heat, cap)}
            full={cap}
            className={heat > cap ? styles.hurt : styles.heat}
          />
        )}
        <rect className={styles.counter} y={12} width={COUNTER} height={10} />
        <text className={styles.pill} x={COUNTER / 2} y={20.8}>
          {hp}
        </text>
        {heat > cap && (
          <text className={styles.over} x={PLATE_WIDTH} y={21.5}>
            {heat}/{cap}
          </text>
        )}
      </Plate>
      {face !== null && (
        <svg x={-PLATE_WIDTH / 2 - 1} y={-13} width={13} height={13}>
          <Face face={face} wears="helmet" side={side} />
        </svg>
      )}
      {character !== null && character.owed > 0 && (
        <Pill y={face === null ? -12 : -25} look={styles.owed}>{`−${character.owed} AP`}</Pill>
      )}
      {altitude > 0 && <Pill y={23} look={styles.height}>{`${altitude} up`}</Pill>}
      {kinds.slice(0, places.length).map((kind, index) => (
        <g key={kind} transform={`translate(${places[index]}) scale(.8)`}>
          <ConditionIcon kind={kind} />
        </g>
      ))}
    </>
  );
}
