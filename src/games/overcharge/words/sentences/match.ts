import { opponent, SIDES } from '../../../../engine/core/sides';
import type { EventOf } from '../../../../engine/overcharge/model/events';
import { battleOf, unitOf } from '../../../../engine/overcharge/model/state';
import { hpLeft } from '../../../../engine/overcharge/model/unit';
import { BRANCHED, say, type Sentence } from '../../../../saves/log';
import { counted, listed } from '../../../../saves/words';
import { goalProgress, goalText } from '../ground';
import { hexName, itemName, sideName } from '../names';
import { battleName, battleOutcome, gameNumber, mapName, resultText } from '../progress';
import { type LogScene, runBefore, type Sentences } from './sentence';

/** A squad joins in one line, which the last of it tells. */
function joined({ side }: EventOf<'pilotJoined'>, { state, next, name }: LogScene): Sentence | null {
  // Namesakes can be told apart only when both squads have joined.
  if (next?.type === 'pilotJoined') return null;
  const squads = SIDES.filter((each) => each <= side).map((each) => {
    const members = state.members.filter((member) => member.side === each);
    return `${sideName(state, each)} fields ${listed(members.map(({ pilot, mech }) => `${name(pilot)} in ${name(mech)}`))}.`;
  });
  return say('O1', squads.join(' '));
}

/** Those who arrive together share one line, which the last of them tells. */
function arrived(event: EventOf<'unitArrived'>, scene: LogScene): Sentence | null {
  const { state, next, name } = scene;
  if (next?.type === 'unitArrived') return null;
  const count = [...runBefore(scene, 'unitArrived'), event].flatMap(({ pilot }) => (pilot ? [1, 1] : [1])).length;
  const come = state.units.slice(-count).flatMap(({ id, status, captive, spec, partner, hex }) => {
    const role = captive ? ' (Downed)' : spec.kind === 'mech' && partner === null ? ' (empty)' : '';
    return status === 'present' ? [`${name(id)}${role} at ${hexName(hex)}`] : [];
  });
  return say('O34', `${battleOf(state).round === 0 ? 'On the field' : 'Reinforcements'}: ${listed(come)}.`, 'notable');
}

function scored({ side, points, cause, mech }: EventOf<'scored'>, { state, name }: LogScene): Sentence {
  const why = mech !== null ? `for ${name(mech)}` : cause === 'terminal' ? 'for terminals held' : 'for opening';
  const score = battleOf(state).score.join(' : ');
  return say('O34', `${sideName(state, side)} scores ${points} ${why}. The score is ${score}.`, 'notable');
}

/** All that happens around the rounds. */
export const MATCH_SENTENCES = {
  decided: null,
  reseeded: () => say('O34', BRANCHED, 'notable'),
  duelBegan({ map, duels }, scene) {
    const [first, second] = SIDES.map((side) => sideName(scene.state, side));
    return say(
      'O34',
      `${first} meets ${second} for ${duels === 1 ? 'a duel' : 'a match of two duels'} on ${mapName(scene, map)}.`,
    );
  },
  sortieBegan: ({ battles }, { state }) =>
    say(
      'O34',
      `${sideName(state, 0)} goes out on a sortie of ${counted(battles.length, 'battle')} against ${sideName(state, 1)}.`,
    ),
  pilotJoined: joined,
  openerRolled: ({ face, side }, { state }) =>
    say(
      'O34',
      `The die shows ${face}: ${sideName(state, side)} opens, and ${sideName(state, opponent(side))} picks an end.`,
    ),
  drydocked: () => say('O33', 'Both squads drydock, and every mech and pilot is as new.'),
  battleBegan({ goal, lead }, scene) {
    const number = gameNumber(scene.state) + 1;
    if (goal) return say('O34', `Battle ${number}: ${battleName(scene)}`, 'chapter');
    return number > 1 ? say('O34', `Duel ${number}, which ${sideName(scene.state, lead)} opens`, 'chapter') : null;
  },
  endsChosen({ firstEnd }, scene) {
    const { goal, lead, rounds, map } = battleOf(scene.state);
    if (goal)
      return say(
        'O34',
        `On ${mapName(scene, map)}. ${goalText(goal)} The limit is ${counted(rounds, 'round')}.`,
        'notable',
      );
    return say(
      'O34',
      `${sideName(scene.state, opponent(lead))} takes the ${firstEnd === lead ? 'second' : 'first'} end.`,
    );
  },
  deployed: ({ unit, hex }, { name }) => say('O34', `${name(unit)} deploys at ${hexName(hex)}.`),
  unitArrived: arrived,
  arrivalsDone: null,
  scored,
  goalAdvanced({ progress }, { state }) {
    const { goal } = battleOf(state);
    return goal && say('O34', `Towards the goal: ${goalProgress(goal, progress)}.`, 'notable');
  },
  roundClosed: null,
  duelEnded({ score, routed }, { state }) {
    if (state.duels === 1) return null;
    const rout = routed === null ? '' : `, with nobody left to take a turn for ${sideName(state, routed)}`;
    return say('O34', `Duel ${state.duelResults.length} ends at ${score.join(' : ')}${rout}.`, 'notable');
  },
  battleEnded(event, { name }) {
    const kept = event.lost.length > 0 ? ` The enemy keeps ${listed(event.lost.map(name))}.` : '';
    return say('O34', `The battle is ${event.won ? 'won' : 'lost'}: ${battleOutcome(event)}.${kept}`, 'notable');
  },
  rested: () => say('O32', 'Heat and conditions clear, weapons reload, and the living heal.'),
  hpRepaired: ({ by, unit, amount }, { state, name }) =>
    say(
      'O32',
      `${name(by)} spends a repair: ${name(unit)} regains ${amount} HP, and has ${hpLeft(unitOf(state, unit))}.`,
    ),
  gearRepaired({ by, unit, slot }, { pack, state, name }) {
    const item = itemName(pack, unitOf(state, unit).gear[slot]?.item ?? '');
    return say('O32', `${name(by)} spends a repair: ${name(unit)} has its ${item} back.`);
  },
  rebuilt: ({ by, unit }, { name }) =>
    say(
      'O32',
      `${name(unit)} is rebuilt with ${counted(by.length, 'repair')} from ${listed([...new Set(by)].map(name))}.`,
    ),
  matchEnded: (_, { state }) => say('O34', resultText(state), 'notable'),
} satisfies Partial<Sentences>;
