import type { ReactNode } from 'react';
import { colOf, type Hex, rowOf } from '../../../../engine/core/hex';
import { opponent, type Side, SIDES } from '../../../../engine/core/sides';
import { sum } from '../../../../engine/core/sum';
import { boardIn, type Scene } from '../../../../engine/overcharge/scene';
import { counted } from '../../../../saves/words';
import { Choices } from '../../../../ui/kit/Choices';
import { OddsSection } from '../../../../ui/table/Odds';
import { bodyName, sideName, unitName } from '../../words/names';
import type { Draft } from '../draft/draft';
import { pickCharacter } from '../intents';
import type { TableView } from '../tableView';
import { Heading } from './Heading';

/** Where it lies on the screen, beside the other end. */
function endName(scene: Scene, end: Side): string {
  const middle = (side: Side, of: (hex: Hex) => number): number =>
    sum(boardIn(scene).ends[side].map(of)) / boardIn(scene).ends[side].length;
  const [across = 0, down = 0] = [colOf, rowOf].map((of) => middle(end, of) - middle(opponent(end), of));
  return Math.abs(across) >= Math.abs(down)
    ? across < 0
      ? 'Left end'
      : 'Right end'
    : down < 0
      ? 'Top end'
      : 'Bottom end';
}

/** O34. Until the first turn, why the score is not level. */
function MakeWeight({ scene: { pack, state }, opener }: { scene: Scene; opener: Side }): ReactNode {
  const { makeWeight } = pack.numbers.duel;
  const isOpening = state.mode === 'duel' && state.battle?.round === 1 && !state.units.some(({ acted }) => acted);
  return (
    isOpening &&
    makeWeight > 0 && (
      <p className="muted">
        {sideName(state, opener)} begins with {counted(makeWeight, 'point')}, because{' '}
        {sideName(state, opponent(opener))} has the last turn of each round.
      </p>
    )
  );
}

/** The choices that come before a turn: an end, places and who is to act. */
export function Setup({ view, draft }: { view: TableView; draft: Draft }): ReactNode {
  const { scene, decision, planner } = view;
  const { state } = scene;
  if (decision?.kind === 'end')
    return (
      <OddsSection>
        <Heading rule="O34">Choose an end</Heading>
        <p>The other side deploys first, and opens each round.</p>
        <Choices
          label="End"
          choices={SIDES.map((value) => ({ value, label: endName(scene, value) }))}
          value={draft.end}
          onChoose={(end) => planner.amend({ end })}
        />
      </OddsSection>
    );
  if (decision?.kind === 'deploy')
    return (
      <OddsSection>
        <Heading rule="O6">Deployment</Heading>
        <p>These places are a suggestion. To change one, pick the unit and then a marked hex.</p>
        <Choices
          label="Unit to place"
          choices={decision.units.map((value) => ({ value, label: unitName(state, value) }))}
          value={draft.unit}
          onChoose={(placing) => planner.amend({ placing })}
        />
      </OddsSection>
    );
  return (
    decision?.kind === 'pick' && (
      <OddsSection>
        <Heading rule="O4">Who acts next?</Heading>
        <Choices
          label="Still to act"
          choices={decision.units.map((value, place) => ({ value, label: `${place + 1}. ${bodyName(state, value)}` }))}
          value={undefined}
          onChoose={(unit) => pickCharacter(view, unit)}
        />
        <MakeWeight scene={scene} opener={decision.side} />
      </OddsSection>
    )
  );
}
