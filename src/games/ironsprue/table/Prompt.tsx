import { type ReactNode, useMemo } from 'react';
import { rowOf } from '../../../engine/core/hex';
import { actionRefusal } from '../../../engine/ironsprue/flow/options';
import { opensLater } from '../../../engine/ironsprue/flow/rounds';
import { activeMech, frameOf, mechOf, openFrame } from '../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../engine/ironsprue/model/state';
import { ACTION_NAMES } from '../../../engine/ironsprue/model/names';
import { type Action, ACTIONS, type BattleAction } from '../../../engine/ironsprue/model/terms';
import { boardIn } from '../../../engine/ironsprue/scene';
import { sideName } from '../words/names';
import { isGameOver } from '../words/progress';
import { actionName, type Draft } from './draft/draft';
import type { TableView } from './tableView';
import { useInput, wordedFor } from '../../../ui/kit/input';
import { PromptBox, Prompts, WaitingPrompt } from '../../../ui/table/PromptBox';
import { Banner } from '../../../ui/table/Banner';
import { playsForScore } from '../../../engine/ironsprue/battle/goals';

const ACTION_HINTS: Partial<Record<Action | BattleAction, string>> = {
  aimedShot: 'Click an enemy and a part, and confirm. Each part shows its odds if aimed at.',
  barrage: 'Barrage: confirm, or pick a volley and click another enemy.',
  overwatch: 'Click a hex to aim the cone, and confirm.',
  charge: 'Charge: confirm, or click another enemy or yellow hex.',
  stabilize: 'Pick the critical effect to end.',
};

function activationHint({ scene, plan }: TableView, draft: Draft): string {
  const { spec, prone } = activeMech(scene.state);
  if (plan.ending) return `${spec.name} has not moved or acted, and this cannot be undone. Confirm, or cancel.`;
  if (plan.addingWaypoint) return 'Click the next hex of the route.';
  if (draft.refusal) return 'Not from there. Click another hex or enemy.';
  if (draft.action && plan.interrupted)
    return `The move was interrupted. Confirm ${actionName(draft.action)} again, or cancel.`;
  if (draft.action)
    return (
      ACTION_HINTS[draft.action] ??
      `${actionName(draft.action)}: confirm, or ${draft.target === undefined ? 'cancel' : 'click another enemy or hex'}.`
    );
  const canFire = !actionRefusal(draft.scene, 'fire');
  if (draft.walk)
    return canFire
      ? 'Click an enemy to fire from there, or confirm the move.'
      : 'Confirm the move, or click another hex.';
  if (prone) return `${spec.name} is Prone. It may act, but must stand to move.`;
  if (canFire) return `${spec.name}: click a hex to move, or an enemy to fire.`;
  const { actionsLeft, moved } = frameOf(scene.state, 'activation');
  if (actionsLeft === 0) {
    const free = ACTIONS.find((action) => !actionRefusal(scene, action));
    return free
      ? `${spec.name} has only a free ${ACTION_NAMES[free]} left. Take it, move on, or end.`
      : `${spec.name} has no actions left. Move on, or end.`;
  }
  const opening = scene.state.round === 1 && !moved && playsForScore(scene.state) && boardIn(scene).zones.length > 0;
  const when = opensLater(scene).some(Boolean) ? ', once they open' : '';
  return opening
    ? `${spec.name}: click a hex to move. The lettered zones score each round${when}.`
    : `${spec.name}: click a hex to move, take an action, or end.`;
}

function hintOf(view: TableView): string | null {
  const { decision, scene, draft } = view;
  const name = decision && 'mech' in decision ? mechOf(scene.state, decision.mech).spec.name : '';
  switch (decision?.kind) {
    case 'end':
      return 'You won the roll-off. Pick your end of the board.';
    case 'placement':
      return 'Pick a mech and a yellow hex, and confirm.';
    case 'nextMech':
      return 'Pick the mech to activate.';
    case 'activation':
      return draft && activationHint(view, draft);
    case 'overwatch':
      return `${name} is on Overwatch. Pick a yellow hex to fire at, or hold fire.`;
    case 'defence':
      return `${name} is Prepared. React, or pass.`;
    case 'backupFire':
      return `${name} may give Backup Fire for its partner.`;
    case 'share':
      return `Share out ${name}'s bonus dice. Click a way to roll them.`;
    case 'strike':
      return `${name} strikes. Click a part of the enemy to hit it, or Grapple.`;
    case 'parry':
      return `${name} may parry with the raised dice, or take it.`;
    case 'hold':
      return `${name}'s Grapple holds. Push, or Throw.`;
    default:
      return null;
  }
}

/** Why the active mech cannot shoot, while it has an action to shoot with and nothing else is chosen or fired. */
function noShot({ decision, draft, plan }: TableView): string | undefined {
  if (decision?.kind !== 'activation' || !draft || draft.action || plan.ending) return undefined;
  const { actionsLeft, taken } = frameOf(draft.scene.state, 'activation');
  return actionsLeft > 0 && !taken.includes('fire') ? actionRefusal(draft.scene, 'fire')?.message : undefined;
}

function Waiting({ view: { scene, botDecision, playing } }: { view: TableView }): ReactNode {
  const active = playing ? openFrame(scene.state, 'activation') : undefined;
  const side = botDecision?.side ?? (active && mechOf(scene.state, active.mech).side);
  if (side === undefined || isGameOver(scene.state)) return null;
  return <WaitingPrompt side={side} who={sideName(scene.state, side)} playing={playing} />;
}

/** In the rows that the banner would hide. */
const isAtTop = ({ hex }: Mech): boolean => rowOf(hex) < 3;

interface PromptProps {
  view: TableView;
  /** A lesson's card says what to do, and the usual prompt would offer what the lesson turns down. */
  coached: boolean;
}

/** Whose choice it is, and what it is about. A banner passes over the board when another mech must choose. */
export function Prompt({ view, coached }: PromptProps): ReactNode {
  const { decision, scene, draft } = view;
  const input = useInput();
  const hint = view.battle?.prompt(view) ?? hintOf(view);
  const why = useMemo(() => noShot(view), [view]);
  const { state } = scene;
  const chooser = decision && 'mech' in decision ? decision.mech : openFrame(state, 'activation')?.mech;
  const fighting =
    openFrame(state, 'melee') ?? (view.playing && view.tray.pools.length > 0 && openFrame(state, 'attack'));
  const mech = chooser === undefined || fighting ? null : mechOf(state, chooser);
  return (
    <>
      <Prompts hidden={coached}>
        {hint && decision && draft && (
          <PromptBox
            who={sideName(state, decision.side)}
            urgent={decision.kind !== 'activation'}
            data-decision={decision.kind}
          >
            <span>
              {wordedFor(input, hint)} {why && <small>No shot: {why}</small>}
            </span>
          </PromptBox>
        )}
        <Waiting view={view} />
      </Prompts>
      {mech && (
        <Banner key={`${state.round} ${mech.id}`} side={mech.side} lowered={isAtTop(mech)}>
          {sideName(state, mech.side)} · {mech.spec.name}
        </Banner>
      )}
    </>
  );
}
