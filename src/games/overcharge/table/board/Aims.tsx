import clsx from 'clsx';
import type { ReactNode } from 'react';
import { footprintAt, footprintOf } from '../../../../engine/overcharge/board/footprint';
import { unitAt } from '../../../../engine/overcharge/board/space';
import { unitOf } from '../../../../engine/overcharge/model/state';
import type { Unit } from '../../../../engine/overcharge/model/unit';
import type { Scene } from '../../../../engine/overcharge/scene';
import { type Point, pointText } from '../../../../ui/board/geometry';
import { Knob } from '../../../../ui/board/Knob';
import { Line, Reticle } from '../../../../ui/board/Lines';
import { ChoiceRegion, Region } from '../../../../ui/board/Region';
import { angleBetween } from '../../../../ui/feel/scatter';
import { middleOf } from '../../board/layout';
import { liftOf, stanceOf } from '../../board/stance';
import type { Draft } from '../draft/draft';
import { handleOf } from './dragging';
import styles from './marks.module.css';
import type { Prospects } from './prospects';
import { ThroughMiddle } from './Routes';

/** The hexes that may be picked. Where an area may start is often most of the board, so that is only outlined. */
export function Choices({ draft: { choices, choice } }: { draft: Draft }): ReactNode {
  if (!choices) return null;
  return choice?.type === 'fight' ? (
    <Region cells={choices} className={styles.range} />
  ) : (
    <ChoiceRegion cells={choices} />
  );
}

/** What goes under the tokens: the area, the line of fire, and each explosion that ending the turn would cause. */
export function AimGround({ draft, loose }: { draft: Draft; loose?: boolean }): ReactNode {
  const { area, aim, refusal, turnEnd } = draft;
  return (
    <>
      {turnEnd?.meltdowns.map(({ mech, area: hexes }) => (
        <g key={mech} data-testid="meltdown">
          <Region cells={hexes} className={clsx(styles.meltdown, !turnEnd.now && styles.loose)} />
        </g>
      ))}
      {area && (
        <g data-testid="area" data-hex={area.hex} data-direction={area.direction}>
          <Region cells={area.hexes} look="cover" />
          <Region cells={area.hexes} className={clsx(styles.area, loose && styles.loose, refusal && styles.refused)} />
        </g>
      )}
      {aim && <Line from={aim.from} to={aim.at} look={refusal ? 'barred' : loose ? 'possible' : 'aimed'} />}
    </>
  );
}

function Arrow({ from, to }: { from: Point; to: Point }): ReactNode {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const turn = (angleBetween(from, to) * 180) / Math.PI;
  const d = `M16-4H${length - 12}V-12L${length + 6} 0L${length - 12} 12V4H16Z`;
  return <path className={styles.arrow} d={d} transform={`translate(${pointText(from)}) rotate(${turn})`} />;
}

/** O16. Where each would be knocked to. Any place but the likeliest is faint. */
function Knocks({ draft: { attack, scene } }: { draft: Draft }): ReactNode {
  return attack?.odds.flatMap(({ unit: id, knocks }) =>
    knocks.map(({ route }, rank) => {
      const unit = unitOf(scene.state, id);
      const end = footprintAt(unit, route.at(-1) ?? unit.hex);
      return (
        <g
          key={`${id} ${rank}`}
          className={clsx(`side-${unit.side}`, rank > 0 && styles.faint)}
          data-knock={route.at(-1)}
        >
          <Region cells={end} className={styles.landing} />
          <Arrow from={middleOf(footprintOf(unit))} to={middleOf(end)} />
        </g>
      );
    }),
  );
}

function Target({ unit }: { unit: Unit }): ReactNode {
  return (
    <ThroughMiddle unit={unit}>
      <Reticle cell={unit.hex} radius={stanceOf(unit.spec.size).reach + 12} lift={liftOf(unit.altitude)} />
    </ThroughMiddle>
  );
}

/** What goes over the tokens: a ring on the target, the knockback, and the `knobs` of an area that can be dragged. */
export function AimMarks({ draft, knobs }: { draft: Draft; knobs?: boolean }): ReactNode {
  const { scene, aim, area } = draft;
  const [target, handle] = [scene.state.units[aim?.unit ?? -1], handleOf(draft)];
  return (
    <g aria-hidden>
      <Knocks draft={draft} />
      {target && <Target unit={target} />}
      {knobs && area && !unitAt(scene.state, area.hex) && <Knob cell={area.hex} does="shift" />}
      {knobs && handle !== undefined && <Knob cell={handle} does="turn" />}
    </g>
  );
}

/** From where a move ends: a line to each enemy that it could Fight, and a red one from each that could Fight it. */
export function Exposure({ scene, unit, prospects }: { scene: Scene; unit: Unit; prospects: Prospects }): ReactNode {
  return (
    <>
      {prospects.dangers.map(({ unit: id }) => (
        <Line key={id} from={unitOf(scene.state, id).hex} to={unit.hex} look="threat" />
      ))}
      {prospects.openings.map(({ target }) => (
        <Line key={target.id} from={unit.hex} to={target.hex} look="possible" />
      ))}
    </>
  );
}
