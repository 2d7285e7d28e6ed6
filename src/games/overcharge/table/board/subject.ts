import { distance, type Hex } from '../../../../engine/core/hex';
import { footprintOf } from '../../../../engine/overcharge/board/footprint';
import { battleOf } from '../../../../engine/overcharge/model/state';
import type { UnitId } from '../../../../engine/overcharge/model/terms';
import { isPresent } from '../../../../engine/overcharge/model/unit';
import { boardIn } from '../../../../engine/overcharge/scene';
import type { Framing } from '../../../../ui/board/framing';
import type { Subject } from '../../../../ui/board/useCamera';
import { gameNumber } from '../../words/progress';
import { type Cue, hexesOf } from '../feel/cues';
import type { TableView } from '../tableView';
import { chooser } from './bearings';

/** A board that fits its frame at this scale is left whole, so that on a desktop it holds still. */
const CLOSEST = 0.5;
/** A finger can still pick one hex at this scale. */
const FURTHEST = 0.5;

/** The first is kept in view, at a scale to pick by. */
const toPick = (cells: readonly Hex[]): Framing => ({ cells, closest: CLOSEST, furthest: FURTHEST });
const toSee = (cells: readonly Hex[]): Framing => ({ cells, closest: CLOSEST });

/** What the board keeps in view: whoever is choosing, with all that their plan touches, and else what has just happened. */
export function subjectOf(view: TableView, inspected: UnitId | null, latest: Cue | undefined): Subject {
  const { scene, decision, draft, plan } = view;
  const present = scene.state.units.filter(isPresent);
  const actor = chooser(view);
  const studied = present.filter(({ id }) => id === inspected).flatMap(footprintOf);
  const about = (name: string, framing: Framing, glance: readonly Hex[] = []): Subject => ({
    key: `${gameNumber(scene.state)} ${battleOf(scene.state).round} ${name}`,
    framing: () => framing,
    glance: studied.length > 0 ? studied : [...glance],
    closest: CLOSEST,
  });
  // What follows the pointer must not move the board from under it.
  const isFixed = !draft?.choices || (plan.hex ?? plan.target) !== undefined;
  const touched = [
    ...(draft?.aim && isFixed ? [draft.aim.from, draft.aim.at, ...(draft.area?.hexes ?? [])] : []),
    ...((isFixed && draft?.attack?.odds.flatMap(({ knocks }) => knocks[0]?.route ?? [])) || []),
    ...((plan.ending && draft?.turnEnd?.meltdowns.flatMap(({ area }) => area)) || []),
  ];
  switch (decision?.kind) {
    case 'end':
      return about('end', toSee(boardIn(scene).hexes));
    case 'deploy':
      return about(`deploy ${decision.side}`, toPick(draft?.choices ?? []));
    case 'pick':
      return about(`pick ${decision.units.join()}`, toSee(present.flatMap(footprintOf)));
    case 'turn': {
      const here = actor?.hex ?? 0;
      const enemies = present.filter(({ side }) => side !== decision.side).map(({ hex }) => hex);
      const near = enemies.sort((a, b) => distance(here, a) - distance(here, b)).slice(0, 1);
      return draft?.choices
        ? about(`aim ${draft.choice?.item}`, toPick([...(draft.area?.hexes ?? []), here]), touched)
        : about(`turn ${decision.unit}`, toPick([here, ...near]), touched);
    }
    default: {
      const seen =
        touched.length > 0 ? touched : latest ? hexesOf(latest) : actor && isPresent(actor) ? [actor.hex] : [];
      return about('play', { ...toSee(seen), ifHidden: !view.store.getState().playback.replaying }, seen);
    }
  }
}
