import { present } from '../core/inconsistency';
import { type Refusal, refuse } from '../core/refusal';
import { beginCampaign, beginRefusal } from './flow/begin';
import { type Answer, COMMAND_RULES, type CommandRule } from './flow/commands';
import { pendingDecision } from './flow/decision';
import { run } from './flow/run';
import type { Command } from './model/commands';
import { type Decision, type DecisionKind, GM, PLAYERS } from './model/decisions';
import { hasGm } from './model/lookup';
import { emit, type Play, type Scene } from './scene';

const ruleFor = ({ type }: Answer): CommandRule<Answer> => COMMAND_RULES[type];

const WAITING: Record<DecisionKind, string> = {
  briefing: 'the briefing is being given',
  preparation: 'the company is preparing',
  reserves: 'reserves are being settled',
  scene: 'the scene waits for an approach',
  gm: 'the GM has the floor',
  check: 'a check waits to be rolled',
  push: 'a failed check waits to be pushed or accepted',
  rest: 'the company is resting',
  refit: 'the company is refitting',
  muster: 'a battle is about to begin',
  battle: 'a battle is being fought',
  debrief: 'the mission is being debriefed',
  downtime: 'the company is in downtime',
  reward: 'a downtime action waits for its reward to be chosen',
};

/** Why no command of a type can be given at this decision, whatever it says. */
export const timingRefusal = (type: Answer['type'], { kind }: Decision): Refusal | null =>
  COMMAND_RULES[type].at.includes(kind) ? null : refuse('notNow', 'N18', `That cannot be done while ${WAITING[kind]}.`);

export function answerRefusal(scene: Scene, command: Answer, decision: Decision): Refusal | null {
  const rule = ruleFor(command);
  if (rule.gm && !hasGm(scene.state)) return refuse('noGm', 'N26', 'Only a GM may do that, and an operation has none.');
  return timingRefusal(command.type, decision) ?? rule.refusal?.(scene, command) ?? null;
}

export function refusalOf(scene: Scene, command: Command): Refusal | null {
  if (command.type === 'beginCampaign') return beginRefusal(scene, command);
  const decision = pendingDecision(scene);
  return decision ? answerRefusal(scene, command, decision) : refuse('noCampaign', 'N18', 'No campaign is under way.');
}

export function perform(play: Play, command: Command): void {
  if (command.type === 'beginCampaign') {
    emit(play, { type: 'decided', side: PLAYERS });
    beginCampaign(play, command);
  } else {
    const { side } = present(pendingDecision(play), 'pending decision');
    emit(play, { type: 'decided', side: ruleFor(command).gm ? GM : side });
    ruleFor(command).perform(play, command);
  }
  run(play);
}
