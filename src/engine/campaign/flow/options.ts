import { seededDice } from '../../core/dice';
import { present } from '../../core/inconsistency';
import { ENDS } from '../../ironsprue/board/ends';
import { withdrawal } from '../battle/aftermath';
import { ambushMaps } from '../battle/muster';
import { reservesFor } from '../checks/preview';
import { dealSheet } from '../company/deal';
import { levelOptions } from '../company/levels';
import { othersThan } from '../company/loadouts';
import { repairOptions } from '../company/rest';
import { outOfStock, stockOwed } from '../company/stock';
import type { Decision, DecisionKind } from '../model/decisions';
import { living, pilotOf, pilotsWho, standing } from '../model/lookup';
import { answerRefusal } from '../perform';
import { assignmentsFor } from '../reserves/assignments';
import { heldNow, heldWith } from '../reserves/held';
import type { Scene } from '../scene';
import { offersIn } from '../story/approaches';
import type { Answer } from './commands';
import { rewardIn } from './downtime';

const GO_ON: Answer = { type: 'goOn' };

/** Every way to take so many of the options. */
const selections = <T>(options: readonly T[], size: number): T[][] =>
  size === 0
    ? [[]]
    : options.flatMap((first, place) => selections(options.slice(place + 1), size - 1).map((rest) => [first, ...rest]));

function checkOptions(scene: Scene): Answer[] {
  const check = present(scene.state.check, 'check on the table');
  const { accuracy, spare } = reservesFor(scene, check);
  const spendings = [{}, ...accuracy.map(({ key }) => ({ reserve: key }))];
  const teams = check.among.flatMap((pilot) => {
    const others = check.among.filter((other) => other !== pilot);
    return check.among.flatMap((_, size) => selections(others, size).map((helpers) => ({ pilot, helpers })));
  });
  return [
    ...spendings.flatMap((spending): Answer[] =>
      check.terms.kind === 'single'
        ? teams.map((team) => ({ type: 'roll', ...team, ...spending }))
        : [{ type: 'rollRound', ...spending }],
    ),
    ...spare.map(({ key }): Answer => ({ type: 'spare', reserve: key })),
    { type: 'stepBack' },
  ];
}

/** Each pilot in each kit. The bench offers the rest. */
const loadoutOptions = ({ pack, state }: Scene): Answer[] =>
  living(state).flatMap((pilot) => {
    const { loadout } = pilotOf(state, pilot);
    return pack.table.kits.map((kit): Answer => ({
      type: 'setLoadout',
      pilot,
      loadout: { ...loadout, mech: { ...kit, pilot: loadout.mech.pilot } },
    }));
  });

const assignmentOptions = (scene: Scene): Answer[] =>
  heldNow(scene.state).flatMap(({ key, effect }) =>
    assignmentsFor(scene, effect).map((assignment): Answer => ({ type: 'assignReserve', key, assignment })),
  );

const harborOptions = ({ state }: Scene): Answer[] =>
  heldWith(state, 'safeHarbor').map(({ key }) => ({ type: 'restInHarbor', reserve: key }));

const growthOptions = (scene: Scene): Answer[] => [
  ...living(scene.state).flatMap((pilot) => levelOptions(scene, pilot)),
  ...(stockOwed(scene) > 0 ? outOfStock(scene) : []).map((item): Answer => ({ type: 'addStock', items: [item] })),
];

function musterOptions(scene: Scene): Answer[] {
  const maps = heldWith(scene.state, 'ambush').length > 0 ? ambushMaps(scene) : [];
  return [
    { type: 'beginBattle', bot: 'veteran' },
    { type: 'beginBattle', bot: null },
    ...maps.flatMap((map) =>
      ENDS.map((end): Answer => ({ type: 'beginBattle', bot: 'veteran', ambush: { map, end } })),
    ),
    ...harborOptions(scene),
  ];
}

/** The recruit on offer is dealt from the decision's number, so asking twice gives the same one. */
function downtimeOptions(scene: Scene): Answer[] {
  const { pack, state } = scene;
  const recruits = pilotsWho(state, ({ status }) => status === 'dead').map((pilot): Answer => {
    const dice = seededDice(`${state.company} ${state.decisions}`);
    return { type: 'recruit', pilot, sheet: dealSheet(pack, othersThan(state, pilot), dice, state.fallen) };
  });
  const actions = standing(state).flatMap((pilot) =>
    pack.downtime.map(({ id }): Answer => ({ type: 'takeDowntimeAction', pilot, action: id })),
  );
  return [GO_ON, ...recruits, ...actions, ...growthOptions(scene)];
}

function rewardOptions(scene: Scene): Answer[] {
  const { reserves, picks } = rewardIn(scene);
  return [
    ...selections(reserves, picks).map((chosen): Answer => ({ type: 'takeReward', reserves: chosen })),
    { type: 'declineReward' },
  ];
}

const CANDIDATES: Record<DecisionKind, (scene: Scene) => Answer[]> = {
  briefing: () => [GO_ON],
  preparation: (scene) => [GO_ON, ...loadoutOptions(scene)],
  reserves: (scene) => [GO_ON, ...assignmentOptions(scene)],
  scene: (scene) => [
    ...offersIn(scene).map(({ approach }): Answer => ({ type: 'takeApproach', approach: approach.id })),
    ...harborOptions(scene),
  ],
  gm: (scene) => [
    ...[true, false].map((won): Answer => ({ type: 'endMission', won, longDowntime: false })),
    ...harborOptions(scene),
  ],
  check: checkOptions,
  push: () => [{ type: 'push' }, { type: 'acceptFailure' }],
  rest: (scene) => [GO_ON, ...repairOptions(scene)],
  refit: (scene) => [GO_ON, ...loadoutOptions(scene)],
  muster: musterOptions,
  battle: (scene) => [{ type: 'endBattle', outcome: withdrawal(scene) }],
  debrief: (scene) => [GO_ON, ...growthOptions(scene)],
  downtime: downtimeOptions,
  reward: rewardOptions,
};

/** Legal answers. What is written freely, such as a GM's check or a battle's outcome, cannot be listed. */
export const optionsFor = (scene: Scene, decision: Decision): Answer[] =>
  CANDIDATES[decision.kind](scene).filter((option) => !answerRefusal(scene, option, decision));
