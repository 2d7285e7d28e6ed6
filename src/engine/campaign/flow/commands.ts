import { present } from '../../core/inconsistency';
import { type Refusal, refuse } from '../../core/refusal';
import { endBattle, outcomeRefusal } from '../battle/aftermath';
import { beginBattle, musterRefusal } from '../battle/muster';
import { reservesFor } from '../checks/preview';
import { rollRefusal, roundRefusal, unfitReserve } from '../checks/refusals';
import { endCheck, isUnrolled, pushCheck, rollCheck, rollRound, spareCheck } from '../checks/resolve';
import { levelRefusal, spendLevel } from '../company/levels';
import { loadoutRefusal, setLoadout } from '../company/loadouts';
import { beginRest, repair, repairRefusal } from '../company/rest';
import { stockRefusal } from '../company/stock';
import type { Command, CommandOf } from '../model/commands';
import { DECISION_KINDS, type DecisionKind } from '../model/decisions';
import { hasGm, heldOf, isBetweenMissions, living } from '../model/lookup';
import type { OpenCheck } from '../model/state';
import type { PilotId } from '../model/terms';
import { assignmentRefusal } from '../reserves/assignments';
import { hold } from '../reserves/gain';
import { dropReserve, heldNow, heldWith } from '../reserves/held';
import { emit, type Play, type Scene } from '../scene';
import { approachRefusal, takeApproach } from '../story/approaches';
import { applyEffects } from '../story/effects';
import { endMission } from '../story/travel';
import { actionRefusal, recruit, recruitRefusal, rewardIn, rewardRefusal, takeAction, takeReward } from './downtime';
import { callBattleRefusal, callRefusal, effectsRefusal, overrule, rulingRefusal } from './gm';
import { goOn, goOnRefusal } from './steps';

export type Answer = Exclude<Command, CommandOf<'beginCampaign'>>;

export interface CommandRule<C extends Answer> {
  /** The decisions at which it may be given. */
  at: readonly DecisionKind[];
  /** Only a GM gives it. */
  gm?: true;
  refusal?(scene: Scene, command: C): Refusal | null;
  perform(play: Play, command: C): void;
}

/** No dice are in the air, and no battle is being fought. */
const AT_EASE = DECISION_KINDS.filter((kind) => !['check', 'push', 'battle', 'reward'].includes(kind));

const checkIn = ({ state }: Scene): OpenCheck => present(state.check, 'check on the table');

const absent = ({ state }: Scene, pilot: PilotId): Refusal | null =>
  living(state).includes(pilot) ? null : refuse('noPilot', 'N14', 'No living pilot of the company has that place.');

const rolled = (scene: Scene, rule: string): Refusal | null =>
  isUnrolled(checkIn(scene))
    ? null
    : refuse('rolled', rule, 'The dice have been rolled, and the check must be finished.');

const noMission = ({ state }: Scene): Refusal | null =>
  isBetweenMissions(state) ? refuse('noMission', 'N20', 'No mission is under way until the downtime ends.') : null;

export const COMMAND_RULES: { [T in Answer['type']]: CommandRule<CommandOf<T>> } = {
  goOn: {
    at: ['briefing', 'preparation', 'reserves', 'rest', 'refit', 'debrief', 'downtime'],
    refusal: goOnRefusal,
    perform: goOn,
  },
  narrate: {
    at: DECISION_KINDS,
    refusal: ({ state }, { by }) =>
      by === 'gm' && !hasGm(state) ? refuse('noGm', 'N26', 'An operation has no GM.') : null,
    perform: (play, { by, text, drawing }) =>
      emit(play, { type: 'told', by, text: [text], ...(drawing && { drawing }) }),
  },
  setLoadout: {
    at: ['preparation', 'refit'],
    refusal: (scene, { pilot, loadout }) => absent(scene, pilot) ?? loadoutRefusal(scene, pilot, loadout),
    perform: (play, { pilot, loadout }) => setLoadout(play, pilot, loadout),
  },
  assignReserve: {
    at: AT_EASE,
    refusal: (scene, { key, assignment }) =>
      unfitReserve(heldNow(scene.state), key) ?? assignmentRefusal(scene, heldOf(scene.state, key), assignment),
    perform: (play, { key, assignment }) => emit(play, { type: 'reserveAssigned', key, assignment }),
  },

  takeApproach: {
    at: ['scene'],
    refusal: (scene, { approach }) => approachRefusal(scene, approach),
    perform: (play, { approach }) => takeApproach(play, approach),
  },
  stepBack: {
    at: ['check'],
    refusal: (scene) => rolled(scene, 'N8'),
    perform: (play) => emit(play, { type: 'checkWithdrawn' }),
  },
  roll: { at: ['check'], refusal: (scene, command) => rollRefusal(scene, checkIn(scene), command), perform: rollCheck },
  rollRound: {
    at: ['check'],
    refusal: (scene, { reserve }) => roundRefusal(scene, checkIn(scene), reserve),
    perform: (play, { reserve }) => rollRound(play, reserve),
  },
  spare: {
    at: ['check'],
    refusal: (scene, { reserve }) =>
      rolled(scene, 'N22') ?? unfitReserve(reservesFor(scene, checkIn(scene)).spare, reserve),
    perform: (play, { reserve }) => spareCheck(play, reserve),
  },
  push: { at: ['push'], perform: pushCheck },
  acceptFailure: { at: ['push'], perform: (play) => endCheck(play, false, 'rolled') },
  restInHarbor: {
    at: ['scene', 'gm', 'muster'],
    refusal: ({ state }, { reserve }) => unfitReserve(heldWith(state, 'safeHarbor'), reserve),
    perform(play, { reserve }) {
      dropReserve(play, heldOf(play.state, reserve), 'spent');
      beginRest(play);
    },
  },
  repair: {
    at: ['rest'],
    refusal: (scene, command) => absent(scene, command.pilot) ?? repairRefusal(scene, command),
    perform: repair,
  },

  beginBattle: { at: ['muster'], refusal: (scene, { ambush }) => musterRefusal(scene, ambush), perform: beginBattle },
  endBattle: {
    at: ['battle'],
    refusal: (scene, { outcome }) => outcomeRefusal(scene, outcome),
    perform: (play, { outcome }) => endBattle(play, outcome),
  },

  levelUp: {
    at: AT_EASE,
    refusal: (scene, command) => absent(scene, command.pilot) ?? levelRefusal(scene, command),
    perform: spendLevel,
  },
  addStock: {
    at: AT_EASE,
    refusal: (scene, { items }) => stockRefusal(scene, items),
    perform: (play, { items }) => emit(play, { type: 'stockAdded', items }),
  },
  recruit: { at: ['downtime'], refusal: recruitRefusal, perform: recruit },
  takeDowntimeAction: {
    at: ['downtime'],
    refusal: (scene, command) => absent(scene, command.pilot) ?? actionRefusal(scene, command),
    perform: takeAction,
  },
  takeReward: {
    at: ['reward'],
    refusal: (scene, { reserves }) => rewardRefusal(scene, reserves),
    perform: (play, { reserves }) => takeReward(play, reserves),
  },
  declineReward: {
    at: ['reward'],
    refusal: (scene) => (rewardIn(scene).price ? null : refuse('noPrice', 'N20', 'It has no price to turn down.')),
    perform: (play) => emit(play, { type: 'rewardSettled', taken: false }),
  },

  brief: {
    at: AT_EASE,
    gm: true,
    refusal: noMission,
    perform: (play, { title, text, goal, stakes, drawing }) =>
      emit(play, { type: 'briefed', briefing: { id: null, title, text, goal, stakes, ...(drawing && { drawing }) } }),
  },
  callCheck: {
    at: AT_EASE,
    gm: true,
    refusal: callRefusal,
    perform: (play, { task, terms, among }) =>
      emit(play, { type: 'checkCalled', called: { task, approach: null, terms, among } }),
  },
  applyEffects: {
    at: AT_EASE,
    gm: true,
    refusal: effectsRefusal,
    perform: (play, { effects, pilots }) => applyEffects(play, effects, { pilots }),
  },
  grantOwnReserve: {
    at: DECISION_KINDS,
    gm: true,
    perform: (play, { name, next }) => hold(play, { reserve: null, name, effect: 'resource' }, { next }),
  },
  spendReserve: {
    at: AT_EASE,
    gm: true,
    refusal: ({ state }, { key }) => unfitReserve(state.reserves, key),
    perform: (play, { key, lost }) => dropReserve(play, heldOf(play.state, key), lost ? 'lost' : 'spent'),
  },
  callBattle: {
    at: AT_EASE,
    gm: true,
    refusal: (scene, { plan }) => noMission(scene) ?? callBattleRefusal(scene, plan),
    perform: (play, { plan }) => emit(play, { type: 'battleLoomed', plan }),
  },
  endMission: {
    at: AT_EASE,
    gm: true,
    refusal: noMission,
    perform: (play, { won, longDowntime }) => endMission(play, won, longDowntime),
  },
  endCampaign: {
    at: AT_EASE,
    gm: true,
    perform: (play, { title, text }) => emit(play, { type: 'campaignEnded', ending: { id: null, title, text } }),
  },
  overrule: {
    at: DECISION_KINDS,
    gm: true,
    refusal: (scene, { ruling }) => rulingRefusal(scene, ruling),
    perform: overrule,
  },
};
