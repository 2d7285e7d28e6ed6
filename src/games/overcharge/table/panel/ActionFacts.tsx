import type { ReactNode } from 'react';
import { sum } from '../../../../engine/core/sum';
import { rodeoChance } from '../../../../engine/overcharge/actions/onFoot';
import { fittedSystem } from '../../../../engine/overcharge/actions/systems';
import { techTest } from '../../../../engine/overcharge/actions/tech';
import { footprintAt } from '../../../../engine/overcharge/board/footprint';
import type { Action } from '../../../../engine/overcharge/model/commands';
import { battleOf, unitOf } from '../../../../engine/overcharge/model/state';
import { hazardAmong } from '../../../../engine/overcharge/movement/hazards';
import { boardIn, type Scene } from '../../../../engine/overcharge/scene';
import { activeCharacter, activeUnit } from '../../../../engine/overcharge/turn/current';
import { chanceToPass } from '../../../../engine/overcharge/unit/checks';
import { counted } from '../../../../saves/words';
import { Chance, OddsSection } from '../../../../ui/table/Odds';
import { bonusText } from '../../words/checks';
import { choiceHelp, choiceName } from '../../words/choices';
import { hazardText, thingText } from '../../words/ground';
import { weaponText } from '../../words/items';
import { ACTIONS } from '../../words/labels';
import type { Draft } from '../draft/draft';
import type { TableView } from '../tableView';
import { AttackOdds } from './AttackOdds';
import { Heading } from './Heading';
import { Variants } from './Variants';

/** The odds of an action that is no attack, if a die decides it. */
function OtherOdds({ scene, action }: { scene: Scene; action: Action }): ReactNode {
  const unit = activeUnit(scene);
  if (action.type === 'tech') {
    const { system } = fittedSystem(scene, unit, 'tech', action.system);
    const test = techTest(scene.pack, unit, system, unitOf(scene.state, action.unit));
    const label = test ? `Works on a d6${bonusText(test.bonus)} of ${test.needed} or more` : 'Works with no roll';
    return <Chance label={label} chance={chanceToPass(test)} />;
  }
  if (action.type === 'rodeo') {
    const labels = {
      won: action.intent === 'gut' ? 'Guts it' : 'Takes it over',
      thrown: 'Thrown and Downed',
      killed: 'Killed',
    };
    return (['won', 'thrown', 'killed'] as const).map((result) => (
      <Chance key={result} label={labels[result]} chance={rodeoChance(scene, unit, result)} />
    ));
  }
  if (action.type !== 'teleport' && action.type !== 'dismount') return null;
  const mover = action.type === 'dismount' ? activeCharacter(scene) : unit;
  const met = mover.altitude === 0 && hazardAmong(scene, mover, footprintAt(mover, action.hex));
  return met && <p className="bad">{`${met.hazard.name}. ${hazardText(scene.pack, met.hazard)}`}</p>;
}

/** O34. What the action is sure to score, as a Mount does that steals a mech. */
function Points({ draft: { scene, after } }: { draft: Draft }): ReactNode {
  const points = sum(battleOf(after.state).score) - sum(battleOf(scene.state).score);
  return points > 0 && <p className="good">It scores {counted(points, 'point')}.</p>;
}

function helpOf({ scene, action, attack }: Draft): string | undefined {
  const thing = action?.type === 'interact' && boardIn(scene).things[action.thing];
  return thing ? thingText(scene.pack, thing, scene.state.mode) : attack && weaponText(attack.plan.arm.weapon);
}

/** The planned action or Reaction: what it does, the ways to take it, and its odds. */
export function ActionFacts({ view, draft }: { view: TableView; draft: Draft }): ReactNode {
  const { scene, choice, action, attack } = draft;
  const isReaction = view.decision?.kind === 'reaction';
  return (
    choice && (
      <OddsSection aria-label="Planned action">
        <Heading rule={isReaction ? 'O18' : ACTIONS[choice.type].rule}>
          {isReaction && 'Reaction: '}
          {choiceName(scene.pack, choice)}
        </Heading>
        <p className="muted">
          {(helpOf(draft) ?? choiceHelp(scene, choice)).replace(
            isReaction ? /^\d AP/ : /^$/,
            `${scene.pack.numbers.costs.reaction} AP of its next turn`,
          )}
        </p>
        <Variants view={view} draft={draft} />
        {attack ? <AttackOdds scene={scene} {...attack} /> : action && <OtherOdds scene={scene} action={action} />}
        <Points draft={draft} />
      </OddsSection>
    )
  );
}
