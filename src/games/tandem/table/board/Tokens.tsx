import { memo, type ReactNode } from 'react';
import { columnOf, distance, gapSquared, type Square } from '../../../../engine/core/square';
import { battleOf, type State, unitOf } from '../../../../engine/tandem/model/state';
import type { UnitId } from '../../../../engine/tandem/model/terms';
import { isStanding, type Unit } from '../../../../engine/tandem/model/unit';
import { Token, TokenLabel, type TokenProps } from '../../board/Token';
import { unitName } from '../../words/names';
import type { Draft } from '../draft/draft';
import { Actor, Travel } from '../feel/Actor';
import { type Cue, towardOf } from '../feel/cues';
import type { TableView } from '../tableView';

/** Where the plan would put mechs. */
function ghostsOf(draft: Draft | null): { unit: UnitId; square: Square }[] {
  if (draft?.placing) return draft.placing;
  const square = draft?.action?.type === 'callSpare' ? draft.action.square : draft?.walk?.end;
  return square === undefined || draft?.unit === undefined ? [] : [{ unit: draft.unit, square }];
}

/** A plate is short, so a crew's mech that has a namesake goes by its Pilot's first name. */
function plateName(state: State, { id, spec }: Unit): string {
  const [name, pilot] = [unitName(state, id), state.crews[id]?.plan.pilot.name];
  return name === spec.name || pilot === undefined ? name : (pilot.trim().split(/\s/)[0] ?? name);
}

/** A mech looks at what it attacks or walks to, and otherwise at the nearest enemy. */
function facingOf(units: readonly Unit[], { side }: Unit, at: Square, toward?: Square): TokenProps['facing'] {
  const enemies = units.filter((other) => other.side !== side).map(({ square }) => square);
  const seen = toward ?? enemies.sort((a, b) => gapSquared(at, a) - gapSquared(at, b))[0] ?? at;
  return columnOf(seen) === columnOf(at) ? undefined : columnOf(seen) > columnOf(at) ? 'right' : 'left';
}

/** A unit lower on the board stands in front, and the plates go over them all. */
export const Tokens = memo(function Tokens({ view, cues }: { view: TableView; cues: readonly Cue[] }): ReactNode {
  const { scene, draft, playing } = view;
  const { pack, state } = scene;
  const units = state.units.filter(isStanding).sort((a, b) => a.square - b.square);
  const ghosts = ghostsOf(draft);
  const active = draft?.unit ?? battleOf(state).turn?.unit;
  const taken = [...units.map(({ square }) => square), ...ghosts.map(({ square }) => square)];
  const isRoomy = (at: Square): boolean => taken.every((square) => distance(square, at) !== 1);
  const cuesOf = ({ id }: Unit): Cue[] => cues.filter((cue) => 'unit' in cue && cue.unit === id);
  const toward = (unit: Unit): Square | undefined =>
    playing
      ? cuesOf(unit)
          .map(towardOf)
          .findLast((square) => square !== undefined)
      : unit.id === draft?.unit
        ? draft.aim?.at
        : undefined;
  return (
    <>
      {units.map((unit) => (
        <Actor key={unit.id} cues={cuesOf(unit)}>
          <Token
            pack={pack}
            unit={unit}
            active={unit.id === active}
            leaving={ghosts.some((ghost) => ghost.unit === unit.id && ghost.square !== unit.square)}
            facing={facingOf(units, unit, unit.square, toward(unit))}
            roomy={isRoomy(unit.square)}
          />
        </Actor>
      ))}
      {ghosts.map(({ unit: id, square }) => {
        const unit = unitOf(state, id);
        const facing = facingOf(units, unit, square, toward(unit));
        const picked = draft?.placing !== undefined && id === active;
        return (
          <Token
            key={id}
            pack={pack}
            unit={unit}
            ghostAt={square}
            facing={facing}
            roomy={isRoomy(square)}
            active={picked}
          />
        );
      })}
      {units.map((unit) => (
        <Travel key={unit.id} cues={cuesOf(unit)}>
          <TokenLabel pack={pack} unit={unit} name={plateName(state, unit)} roomy={isRoomy(unit.square)} />
        </Travel>
      ))}
    </>
  );
});
