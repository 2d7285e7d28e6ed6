import type { ReactNode } from 'react';
import { actionRefusal, actionsFor } from '../../../../engine/overcharge/actions/actions';
import { armsFor } from '../../../../engine/overcharge/flow/answers';
import type { Action } from '../../../../engine/overcharge/model/commands';
import { boardIn } from '../../../../engine/overcharge/scene';
import { activeUnit } from '../../../../engine/overcharge/turn/current';
import { Button } from '../../../../ui/kit/Button';
import { ButtonRow, Choices } from '../../../../ui/kit/Choices';
import { Toggle } from '../../../../ui/kit/Toggle';
import { EFFECT_NAMES, THING_NAMES } from '../../words/labels';
import { hexName, itemName, unitName } from '../../words/names';
import { offerOf, targetIn, weaponOf } from '../draft/aiming';
import type { Draft } from '../draft/draft';
import { withAnyAp } from '../draft/supposing';
import { turnArea, vary } from '../intents';
import type { Plan } from '../planning';
import type { TableView } from '../tableView';

/** What tells an action from the others of its offer. */
function variantOf({ scene }: Draft, action: Action): [label: string, change: Partial<Plan>] | undefined {
  const target = targetIn(action);
  if (target !== undefined) return [unitName(scene.state, target), { target }];
  if (action.type === 'endEffect') return [EFFECT_NAMES[action.effect], { effect: action.effect }];
  if (action.type === 'pickUp')
    return [itemName(scene.pack, activeUnit(scene).gear[action.slot]?.item ?? ''), { slot: action.slot }];
  const thing = action.type === 'interact' && boardIn(scene).things[action.thing];
  return thing ? [`${THING_NAMES[thing.kind]} at ${hexName(thing.hex)}`, { thing: action.thing }] : undefined;
}

/** Whom or what else the action could be taken on, from the same place. */
function Others({ view, draft }: { view: TableView; draft: Draft }): ReactNode {
  const { scene, choice, action, area } = draft;
  const offer = choice && !area && offerOf(scene, choice);
  const all = offer ? actionsFor(withAnyAp(scene), offer) : [];
  const variants = new Map(all.map((each) => variantOf(draft, each)).filter((each) => each !== undefined));
  return (
    variants.size > 1 && (
      <Choices
        label="Target"
        choices={[...variants.keys()].map((label) => ({ value: label, label }))}
        value={action && variantOf(draft, action)?.[0]}
        onChoose={(label) => view.planner.amend({ choice, ...variants.get(label) })}
      />
    )
  );
}

const INTENTS = [
  { value: 'enter', label: 'Take the cockpit' },
  { value: 'gut', label: 'Gut it' },
] as const;

/** The ways that the planned action or Reaction could be taken. */
export function Variants({ view, draft }: { view: TableView; draft: Draft }): ReactNode {
  const { decision, plan } = view;
  const { scene, choice, action, area } = draft;
  const weapon = weaponOf(scene, choice);
  const arms = decision?.kind === 'reaction' ? armsFor(scene, decision) : [];
  const inTurn = decision?.kind === 'turn';
  return (
    <>
      {inTurn && <Others view={view} draft={draft} />}
      {arms.length > 1 && (
        <Choices
          label="Weapon"
          choices={arms.map(({ weapon: { id, name } }) => ({ value: id, label: name }))}
          value={weapon?.id}
          onChoose={(item) => vary(view, { choice: { type: 'fight', item } })}
        />
      )}
      {action?.type === 'rodeo' && (
        <Choices
          label="If the rider wins"
          choices={INTENTS.map((each) => ({
            ...each,
            barred: actionRefusal(withAnyAp(scene), { ...action, intent: each.value })?.message,
          }))}
          value={action.intent}
          onChoose={(intent) => vary(view, { intent })}
        />
      )}
      {inTurn && weapon?.thrown && (
        <Toggle
          label="Throw it"
          tip={`At a target within ${weapon.thrown}. It lies there until it is picked up.`}
          on={action?.type === 'fight' ? action.thrown : plan.thrown === true}
          onChange={(thrown) => vary(view, { thrown })}
        />
      )}
      {weapon?.melee && weapon.knockback && (
        <Toggle
          label="Knock it back"
          tip="With a melee weapon, knockback is the attacker’s choice."
          on={plan.knockback ?? true}
          onChange={(knockback) => vary(view, { knockback })}
        />
      )}
      {inTurn && area?.turns && (
        <ButtonRow>
          <Button onClick={() => turnArea(view, -1)}>Turn left</Button>
          <Button onClick={() => turnArea(view)}>
            Turn right <kbd>R</kbd>
          </Button>
        </ButtonRow>
      )}
    </>
  );
}
