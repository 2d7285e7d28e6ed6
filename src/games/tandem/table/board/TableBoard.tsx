import type { ReactNode } from 'react';
import { unitAt } from '../../../../engine/tandem/board/ground';
import { battleOf } from '../../../../engine/tandem/model/state';
import { isStanding } from '../../../../engine/tandem/model/unit';
import { boardIn } from '../../../../engine/tandem/scene';
import { ChoiceRegion } from '../../../../ui/board/Region';
import { Route } from '../../../../ui/board/Route';
import { Battlefield } from '../../board/Battlefield';
import { GroundLayer } from '../../board/GroundLayer';
import { Token, TokenLabel } from '../../board/Token';
import { unitName } from '../../words/names';
import { pickSquare } from '../picking';
import type { TableView } from '../tableView';

const WHOLE = { cells: [] };

export function TableBoard({
  view,
  marks,
}: {
  view: TableView;
  focus: number | undefined;
  marks?: ReactNode;
}): ReactNode {
  const { scene, draft, planner } = view;
  const { pack, state } = scene;
  const battle = battleOf(state);
  const units = state.units.filter(isStanding);
  return (
    <Battlefield
      board={boardIn(scene)}
      firstEnd={battle.firstEnd}
      framing={WHOLE}
      onHover={planner.setHover}
      onPick={(square, adding, again) => pickSquare(view, square, adding, again)}
      onAsk={(square) => planner.inspect(unitAt(state, square)?.id ?? null)}
    >
      <GroundLayer pack={pack} battle={battle} />
      <ChoiceRegion cells={draft?.choices ?? []} />
      {draft?.walk && <Route path={[draft.walk.start, ...draft.walk.route]} />}
      {marks}
      {units.map((unit) => (
        <Token key={unit.id} pack={pack} unit={unit} />
      ))}
      {units.map((unit) => (
        <TokenLabel key={unit.id} pack={pack} unit={unit} name={unitName(state, unit.id)} />
      ))}
    </Battlefield>
  );
}
