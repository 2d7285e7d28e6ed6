import type { Square } from '../../../../engine/core/square';
import { battleOf, PLAYERS } from '../../../../engine/tandem/model/state';
import { isStanding, type Unit } from '../../../../engine/tandem/model/unit';
import { boardIn, type Scene } from '../../../../engine/tandem/scene';
import type { Tag } from '../../../../ui/board/Tags';

/** T25. Points out what a mission's goal still asks for, and once it is met the way out. */
export function goalTags(scene: Scene): Tag[] {
  const { units, crews } = scene.state;
  const { goal, ground, stage } = battleOf(scene.state);
  const { beacon, exits } = boardIn(scene);
  const tagged = (text: string, cells: readonly Square[]): Tag[] =>
    cells.map((cell) => ({ cell, text, look: 'signal' }));
  const where = (fits: (unit: Unit) => boolean): Square[] =>
    units.filter((unit) => isStanding(unit) && fits(unit)).map(({ square }) => square);
  if (!goal || stage === 'over') return [];
  switch (goal.met ? 'escape' : goal.kind) {
    case 'escape':
      return tagged('Way out', exits.slice(exits.length >> 1).slice(0, 1));
    case 'defeat':
      return tagged(
        'Destroy',
        where(({ target }) => target),
      );
    case 'scan':
      return tagged(
        'Scan',
        where(({ target, veil }) => target && veil.block),
      );
    case 'recover':
      return tagged(
        'Recover',
        ground.crates.map(({ square }) => square),
      );
    case 'hold':
      return tagged('Hold', beacon.slice(0, 1));
    case 'protect':
      return tagged(
        'Protect',
        where(({ id, side }) => side === PLAYERS && !crews[id]),
      );
  }
}
