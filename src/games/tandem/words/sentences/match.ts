import { squareName } from '../../../../engine/core/squareName';
import { SIDES } from '../../../../engine/core/sides';
import type { EventOf, MatchEvent } from '../../../../engine/tandem/model/events';
import { battleOf } from '../../../../engine/tandem/model/state';
import { itemOf } from '../../../../engine/tandem/pack/lookup';
import { BRANCHED, say, type Sentence } from '../../../../saves/log';
import { counted, listed } from '../../../../saves/words';
import { goalProgress, goalText } from '../items';
import { characterName, crewName, itemName, orderName, sideName, unitName } from '../names';
import { battleName, battleOutcome, missionName, resultText } from '../progress';
import type { LogScene, Sentences } from './sentence';

/** Such as "2 × Airstrike and Smoke Screen". */
function ordersText({ pack }: LogScene, orders: readonly string[]): string {
  const bought = [...new Set(orders)].map((order) => {
    const times = orders.filter((each) => each === order).length;
    return `${times > 1 ? `${times} × ` : ''}${orderName(pack, order)}`;
  });
  return listed(bought) || 'no Orders';
}

/** Those who arrive together share one line, which the last of them tells. */
function arrivals(event: EventOf<'unitArrived'>, { state, earlier, next }: LogScene): Sentence | null {
  if (next?.type === 'unitArrived') return null;
  const count = earlier.length - earlier.findLastIndex(({ type }) => type !== 'unitArrived');
  const come = state.units.slice(-count).map(({ id, side, square, target }) => {
    const role = side === 0 ? ' (ally)' : target ? ' (marked)' : '';
    return `${unitName(state, id)}${role} at ${squareName(square)}`;
  });
  const opening = battleOf(state).round === 0 ? 'On the field' : event.side === 0 ? 'Arriving' : 'Reinforcements';
  return say('T25', `${opening}: ${listed(come)}.`, 'notable');
}

/** All that happens around the rounds. */
export const MATCH_SENTENCES: Pick<Sentences, MatchEvent['type'] | 'decided' | 'reseeded'> = {
  decided: null,
  reseeded: () => say('T30', BRANCHED, 'notable'),
  duelBegan({ map, level, duels }, { pack, state }) {
    const terms = `${duels === 1 ? 'a duel' : 'a match of two duels'} on ${itemOf(pack, 'maps', map).name}`;
    return say('T30', `${sideName(state, 0)} meets ${sideName(state, 1)} for ${terms}, at level ${level}.`);
  },
  careerBegan: ({ missions }, { state }) =>
    say(
      'T30',
      `${sideName(state, 0)} begins a career of ${counted(missions, 'mission')} against ${sideName(state, 1)}.`,
    ),
  statsRolled({ rolls }, { state }) {
    const stats = rolls.map((pair) =>
      pair.map(({ prowess, precision }) => `${prowess.total}/${precision.total}`).join(' and '),
    );
    const whose = state.mode === 'duel' ? ', the same for both sides' : '';
    return say('T1', `Prowess and Precision are rolled${whose}: ${stats.join('; ')}.`);
  },
  crewMustered({ plan, spec }, { pack, state }) {
    const unit = state.crews.length - 1;
    const [pilot, operator] = [
      characterName(state, { unit, seat: 'pilot' }),
      characterName(state, { unit, seat: 'operator' }),
    ];
    const fitted = [...plan.additions, ...(plan.custom === null ? [] : [plan.custom])].map((id) => itemName(pack, id));
    const extras = fitted.length > 0 ? ` with ${listed(fitted)}` : '';
    return say(
      'T1',
      `${pilot} (Prowess ${spec.prowess}) and ${operator} (Precision ${spec.precision}) crew the ${spec.name}${extras}.`,
    );
  },
  missionBegan({ mission }, scene) {
    if (scene.state.mode === 'career') return say('T25', `Mission ${mission + 1}: ${missionName(scene)}`, 'chapter');
    return mission > 0 ? say('T30', `Duel ${mission + 1}, with the roles swapped`, 'chapter') : null;
  },
  ordersChosen(event, scene) {
    const chosen = event.loadouts.map(
      ({ unit, orders }) =>
        `${characterName(scene.state, { unit, seat: 'operator' })} takes ${ordersText(scene, orders)}.`,
    );
    return chosen.length > 0 ? say('T19', chosen.join(' ')) : null;
  },
  tiesRolled: ({ rolls, winner }, { state }) =>
    say(
      'T5',
      `${sideName(state, winner)} wins the roll for ties, ${rolls
        .at(-1)
        ?.toSorted((a, b) => b - a)
        .join(' to ')}.`,
    ),
  battleBegan({ goal, rounds, map }, scene) {
    if (!goal) return null;
    const plan = scene.pack.missions[scene.state.mission]?.battles[battleOf(scene.state).number];
    const targets = plan?.forces.filter(({ role }) => role === 'target').length;
    const place = `${battleName(scene)}, on ${itemOf(scene.pack, 'maps', map).name}`;
    return say('T25', `${place}. ${goalText(goal, targets)} The limit is ${counted(rounds, 'round')}.`, 'notable');
  },
  unitArrived: arrivals,
  mechReplaced: ({ unit, spec }, { state }) => say('T30', `${crewName(state, unit)} are sent a stock ${spec.name}.`),
  deployed: ({ unit, square }, { state }) =>
    say(state.mode === 'duel' ? 'T30' : 'T25', `${unitName(state, unit)} deploys at ${squareName(square)}.`),
  scored({ side, points, cause }, { state }) {
    const [why, score] = [cause === 'beacon' ? 'the beacon' : 'the kill', battleOf(state).score.join(' : ')];
    return say('T30', `${sideName(state, side)} scores ${points} for ${why}. The score is ${score}.`, 'notable');
  },
  goalAdvanced({ progress }, { state }) {
    const { goal } = battleOf(state);
    return goal && say('T25', `Towards the goal: ${goalProgress(goal, progress)}.`);
  },
  goalMet: () => say('T25', 'The goal is met.', 'notable'),
  roundClosed: null,
  arrivalsDone: null,
  duelEnded({ score }, { state }) {
    if (state.missions === 1) return null;
    const points = SIDES.map((side) => `${sideName(state, side)} ${score[side]}`).join(', ');
    return say('T30', `Duel ${state.duelResults.length} ends: ${points}.`, 'notable');
  },
  battleEnded: (event) =>
    say('T25', `The battle is ${event.won ? 'won' : 'lost'}: ${battleOutcome(event)}.`, 'notable'),
  repairChoiceOpened: null,
  repairsMade: null,
  repairsClosed: null,
  missionEnded: ({ won, level }) =>
    say('T27', won ? `The mission is won, and the crews are at level ${level}.` : 'The mission is failed.', 'notable'),
  refitted({ plans }, { pack, state }) {
    const mechs = plans.map(({ chassis, additions, custom }, unit) => {
      const fitted = listed([...additions, ...(custom === null ? [] : [custom])].map((id) => itemName(pack, id)));
      return `${crewName(state, unit)}: ${itemOf(pack, 'chassis', chassis).name}${fitted && ` with ${fitted}`}.`;
    });
    return say('T27', `The refit is done. ${mechs.join(' ')}`);
  },
  matchEnded: (_, { state }) => say('T30', resultText(state), 'notable'),
};
