import { zoneName } from '../../../../engine/ironsprue/board/map';
import { lockChance, ventAmount } from '../../../../engine/ironsprue/flow/actions';
import type { Answer } from '../../../../engine/ironsprue/flow/commands';
import type { DecisionOf } from '../../../../engine/ironsprue/model/decisions';
import { activeMech, frameOf, mechOf } from '../../../../engine/ironsprue/model/lookup';
import { boardIn, type Scene } from '../../../../engine/ironsprue/scene';
import { percent } from '../../../../saves/words';
import { expectedGain } from '../../bots/ledger';
import { Outlook } from '../../bots/veteran/outlook';
import { WEIGHTS } from '../../bots/veteran/weights';
import { judging } from '../../bots/veteran/worth';
import type { Draft } from '../draft/draft';
import type { Hex } from '../../../../engine/core/hex';
import { goalHexes } from '../../../../engine/ironsprue/battle/areas';
import { quarryOf } from '../../../../engine/ironsprue/battle/goals';
import { quarryName } from '../../words/names';
import { zoneAt } from '../../words/places';

/** A difference of fewer points than this is not worth telling. */
const SLIGHT = 0.05;

const points = (worth: number): string => `${worth.toFixed(1)} points`;

/** What a move does for the zones, or for a battle's goal. */
function placing(scene: Scene, end: Hex): string {
  const { state } = scene;
  const [mech, quarry, kind] = [activeMech(state), quarryOf(state), state.battle?.setup.goal.kind ?? 'score'];
  const zone = boardIn(scene).zones.findIndex((cells) => cells.includes(end));
  const [isFirst, arrives] = [mech.side === 0, goalHexes(scene).includes(end)];
  switch (kind) {
    case 'score':
      return zone < 0 ? 'Being better placed for the zones' : `Standing in zone ${zoneName(zone)}`;
    case 'hold':
      return `${arrives ? 'Standing in' : 'Getting nearer to'} the zone that decides the battle`;
    case 'reach':
      return !isFirst ? 'Barring the way to the exit' : arrives ? 'Leaving by the exit' : 'Getting nearer to the exit';
    case 'survive':
      return isFirst
        ? 'Keeping out of reach, with only the end to wait for,'
        : 'Hunting the enemy down before time runs out';
    case 'destroy':
      if (mech === quarry) return 'Keeping away from those who must destroy it';
      return isFirst
        ? `Closing on ${quarryName(state)}, which must be destroyed,`
        : `Staying by ${quarryName(state)}, which must live,`;
  }
}

/** Where the move ends against where it starts, as the bot weighs its goal and danger. */
function moveReasons(scene: Scene, { walk }: Draft): string[] {
  const end = walk?.route.at(-1);
  if (!walk || end === undefined) return [];
  const outlook = new Outlook(judging(scene, WEIGHTS));
  const ground = outlook.zones.at(end) - outlook.zones.at(walk.start);
  const [was, is] = [outlook.danger(walk.start), outlook.danger(end)];
  return [
    ground >= SLIGHT && `${placing(scene, end)} is worth about ${points(ground)}.`,
    was - is >= SLIGHT && `It expects about ${points(was - is)} less harm there.`,
  ].filter((reason) => reason !== false);
}

function stayReason(scene: Scene): string {
  const zone = zoneAt(scene, activeMech(scene.state).hex);
  const spent = frameOf(scene.state, 'activation').actionsLeft === 0;
  const here = zone === undefined ? 'where it stands' : `its place in zone ${zoneName(zone)}`;
  return `It has no ${spent ? 'actions left' : 'action worth taking'}, and found no hex better than ${here}.`;
}

function actionReasons({ scene, walk }: Draft, decision: DecisionOf<'activation'>, step: Answer): string[] {
  const mech = activeMech(scene.state);
  const gain = expectedGain(scene, decision, step);
  const repairs = step.type === 'stabilize' || step.type === 'redundantRepair';
  const quarry = quarryOf(scene.state);
  const decisive = mech.side === 0 && 'target' in step && step.target === quarry?.id;
  if (gain >= SLIGHT)
    return [
      `${repairs ? 'The repair' : 'The attack'} is worth about ${points(gain)}${decisive ? ': destroying that mech wins the battle' : ''}.`,
    ];
  switch (step.type) {
    case 'lockOn':
      return [`The Lock takes ${percent(lockChance(mech, mechOf(scene.state, step.target)))} of the time.`];
    case 'vent':
      return [`Venting takes its Heat from ${mech.heat} to ${Math.max(0, mech.heat - ventAmount(scene, mech))}.`];
    case 'corePower':
      return ['One more action now is worth more than keeping it for later.'];
    case 'reinforce':
      return ['The sooner it comes, the more it can do.'];
    case 'shield':
      return ['It is under fire here, and the cover lasts all battle.'];
    case 'redundantRepair':
    case 'stabilize':
      return mech.heat > 0 ? [`That clears its ${mech.heat} Heat.`] : [];
    case 'brace':
    case 'prepare': {
      const danger = new Outlook(judging(scene, WEIGHTS)).danger(mech.hex);
      return danger >= SLIGHT
        ? [`It guards against about ${points(danger)} of harm before it next acts.`]
        : ['It expects little harm here, but has no better use for the action.'];
    }
    case 'overwatch':
      return ['It gets a shot at an enemy that moves in the cone.'];
    case 'stand':
      return ['It cannot move while it is Prone.'];
    case 'endActivation':
      return walk ? [] : [stayReason(scene)];
    default:
      return [];
  }
}

/** What speaks for a draft, by the figures that the bot plans with. They are in points of score. */
export function reasonsFor(scene: Scene, decision: DecisionOf<'activation'>, draft: Draft, step?: Answer): string[] {
  return [...moveReasons(scene, draft), ...(step ? actionReasons(draft, decision, step) : [])];
}
