import { memo, type ReactNode } from 'react';
import type { Hex } from '../../../../engine/core/hex';
import { footprintAt, footprintOf } from '../../../../engine/overcharge/board/footprint';
import { battleOf, bodyOf, characterOf, unitOf } from '../../../../engine/overcharge/model/state';
import type { UnitId } from '../../../../engine/overcharge/model/terms';
import { isPresent, type Unit } from '../../../../engine/overcharge/model/unit';
import type { Point } from '../../../../ui/board/geometry';
import { backToFront, centreOf, middleOf } from '../../board/layout';
import { Token, TokenLabel, type TokenProps } from '../../board/Token';
import { unitName } from '../../words/names';
import { Actor, Travel } from '../feel/Actor';
import { type Cue, towardOf } from '../feel/cues';
import type { TableView } from '../tableView';

export interface Ghost {
  unit: Unit;
  hex: Hex;
  altitude: number;
}

/** Where the plan would put units. */
export function ghostsOf({ scene: { state }, draft }: TableView): Ghost[] {
  if (draft?.placing) return draft.placing.map((unit) => ({ unit, hex: unit.hex, altitude: 0 }));
  if (draft?.unit === undefined) return [];
  const { action, move } = draft;
  const unit = unitOf(state, draft.unit);
  const moved = move ? [{ unit, hex: move.end, altitude: move.altitude }] : [];
  if (action?.type === 'teleport') return [{ unit, hex: action.hex, altitude: 0 }];
  const pilot = characterOf(state, unit);
  return action?.type === 'dismount' && pilot ? [...moved, { unit: pilot, hex: action.hex, altitude: 0 }] : moved;
}

/** Those who may be picked to act, or else the one that is choosing or acting. */
function activeIn({ scene: { state }, decision, draft }: TableView): UnitId[] {
  if (decision?.kind !== 'pick' && draft?.unit !== undefined) return [draft.unit];
  const { turn } = battleOf(state);
  const characters = decision?.kind === 'pick' ? decision.units : turn ? [turn.unit] : [];
  return characters.map((id) => bodyOf(state, unitOf(state, id)).id);
}

/** A unit looks at what it attacks, and otherwise at the nearest enemy. */
function facingOf(units: readonly Unit[], unit: Unit, at: Hex, toward?: Point): TokenProps['facing'] {
  const { x, y } = middleOf(footprintAt(unit, at));
  const gap = (other: Point): number => Math.hypot(other.x - x, other.y - y);
  const enemies = units.filter(({ side }) => side !== unit.side).map((other) => middleOf(footprintOf(other)));
  const across = (toward ?? enemies.sort((a, b) => gap(a) - gap(b))[0] ?? { x }).x - x;
  return Math.abs(across) < 1 ? undefined : across > 0 ? 'right' : 'left';
}

/** The plates go over all the tokens. */
export const Tokens = memo(function Tokens({ view, cues }: { view: TableView; cues: readonly Cue[] }): ReactNode {
  const { scene, draft, playing } = view;
  const units = backToFront(scene.state.units.filter(isPresent));
  const [ghosts, active] = [ghostsOf(view), activeIn(view)];
  const cuesOf = ({ id }: Unit): Cue[] => cues.filter(({ unit }) => unit === id);
  const toward = (unit: Unit): Point | undefined => {
    if (playing) return cuesOf(unit).map(towardOf).findLast(Boolean);
    return unit.id === draft?.unit && draft.aim ? centreOf(draft.aim.at) : undefined;
  };
  return (
    <>
      {units.map((unit) => (
        <Actor key={unit.id} cues={cuesOf(unit)}>
          <Token
            scene={scene}
            unit={unit}
            active={active.includes(unit.id)}
            leaving={ghosts.some((ghost) => ghost.unit.id === unit.id)}
            facing={facingOf(units, unit, unit.hex, toward(unit))}
          />
        </Actor>
      ))}
      {ghosts.map(({ unit, hex, altitude }) => (
        <Token
          key={unit.id}
          scene={scene}
          unit={unit}
          ghostAt={hex}
          altitude={altitude}
          facing={facingOf(units, unit, hex, toward(unit))}
          active={draft?.placing !== undefined && active.includes(unit.id)}
        />
      ))}
      {units.map((unit) => (
        <Travel key={unit.id} cues={cuesOf(unit)}>
          <TokenLabel scene={scene} unit={unit} name={unitName(scene.state, unit.id)} />
        </Travel>
      ))}
    </>
  );
});
