import { gapSquared, type Square } from '../../../../engine/core/square';
import { enemiesOf } from '../../../../engine/tandem/attack/targeting';
import { battleOf } from '../../../../engine/tandem/model/state';
import type { UnitId } from '../../../../engine/tandem/model/terms';
import { isStanding, type Unit } from '../../../../engine/tandem/model/unit';
import type { Scene } from '../../../../engine/tandem/scene';
import type { Framing } from '../../../../ui/board/framing';
import type { Subject } from '../../../../ui/board/useCamera';
import { isShape } from '../draft/aiming';
import { type Cue, squaresOf } from '../feel/cues';
import { isWalking } from '../picking';
import type { TableView } from '../tableView';
import { rangeOf } from './shapes';

/** A board that fits its frame at this scale is left whole, so that on a desktop it holds still. */
const CLOSEST = 0.56;
/** A finger can still pick one square at this scale. */
const FURTHEST = 0.5;

const around = (cells: readonly Square[]): Framing => ({ cells, closest: CLOSEST, furthest: FURTHEST });

function nearestEnemy(scene: Scene, unit: Unit): Square[] {
  const squares = enemiesOf(scene, unit).map(({ square }) => square);
  return squares.sort((a, b) => gapSquared(unit.square, a) - gapSquared(unit.square, b)).slice(0, 1);
}

/** A Pilot who can move needs squares large enough to pick. Anyone else needs to see whom they might attack. */
function turnFraming(view: TableView, unit: Unit): Framing {
  const cells = [unit.square, ...nearestEnemy(view.scene, unit)];
  return isWalking(view) ? around(cells) : { cells, closest: CLOSEST };
}

/** What the board keeps in view: whoever is choosing, and else whatever has just happened. */
export function subjectOf(view: TableView, inspected: UnitId | null, latest: Cue | undefined): Subject | null {
  const { scene, decision, draft } = view;
  const { replaying } = view.store.getState().playback;
  const { units, mission } = scene.state;
  const { number, round, turn } = battleOf(scene.state);
  const standing = (id: UnitId | null | undefined): Unit[] =>
    units.filter((unit) => unit.id === id && isStanding(unit));
  const subject = (name: string, framing: () => Framing, ...glance: Square[]): Subject => ({
    key: [mission, number, round, name].join(),
    framing,
    glance: inspected === null ? glance : standing(inspected).map(({ square }) => square),
    closest: CLOSEST,
  });
  const actor = units[turn?.unit ?? -1];
  if (decision?.kind === 'deploy') return subject(`deploy ${decision.side}`, () => around(draft?.choices ?? []));
  if (decision?.kind === 'declare')
    return subject('declare', () => ({
      cells: units.filter(isStanding).map(({ square }) => square),
      closest: CLOSEST,
    }));
  if (draft && isShape(draft.choice))
    return subject(`aim ${draft.choice?.item}`, () => ({ cells: draft.choices ?? rangeOf(draft), closest: CLOSEST }));
  if (decision?.kind === 'turn' && actor) {
    const aimed = draft?.aim ? [draft.aim.from, draft.aim.at] : [];
    return subject(`turn ${actor.id} ${decision.seat}`, () => turnFraming(view, actor), ...aimed);
  }
  const glance = draft?.aim ? [draft.aim.from, draft.aim.at] : latest ? squaresOf(latest) : [];
  const cells = glance.length > 0 ? glance : actor && isStanding(actor) ? [actor.square] : [];
  return subject('play', () => ({ cells, closest: CLOSEST, ifHidden: !replaying }), ...cells);
}
