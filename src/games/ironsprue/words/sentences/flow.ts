import { readyMadeAs } from '../../../../engine/ironsprue/pack/readyMade';
import { zoneName } from '../../../../engine/ironsprue/board/map';
import { frameOf, mechOf } from '../../../../engine/ironsprue/model/lookup';
import { ACTION_NAMES } from '../../../../engine/ironsprue/model/names';
import { SIDES } from '../../../../engine/core/sides';
import { mapBoard } from '../../../../engine/ironsprue/scene';
import { mechName, resultText, sideName } from '../names';
import { optionsInForce } from '../options';
import { harmsOf } from '../staged';
import { hexes, listed, numeral } from '../../../../saves/words';
import { BRANCHED, say } from '../../../../saves/log';
import type { Sentences } from './sentence';

/** The match, its rounds, activations and moves. */
export const FLOW_SENTENCES = {
  decided: null,
  reseeded: () => say('J1', BRANCHED, 'notable'),
  matchBegan({ players, length }, { pack }) {
    const options = optionsInForce(pack.options);
    const terms = `${length === 1 ? 'one game' : 'the best of three'}${options.length > 0 ? `, with ${listed(options)}` : ''}`;
    const plans = players.flatMap(({ name, roster }) => {
      const ready = readyMadeAs(pack, roster);
      return ready ? `${name} brings ${ready.name}. ${ready.plan}`.trim() : [];
    });
    return say(
      options.length > 0 ? 'K' : 'J1',
      [`${players[0].name} meets ${players[1].name} for ${terms}.`, ...plans].join(' '),
    );
  },
  teamPicked: ({ side }, { state }) => say('I1', `${sideName(state, side)} has picked a team.`),
  teamsRevealed({ map, players, mechs }, { pack }) {
    const teams = SIDES.map(
      (side) =>
        `${players[side].name} fields ${listed(mechs.filter((mech) => mech.side === side).map(({ spec }) => spec.name))}.`,
    );
    return say('I1', `On ${mapBoard(pack, map).map.name}, ${teams.join(' ')}`, 'notable');
  },
  mechStaged(event, { pack, state }) {
    const name = mechName(state, event.mech);
    if (event.status === 'destroyed') return say('F7', `${name} begins as a wreck.`);
    const mech = { ...mechOf(state, event.mech), ...event };
    const harms = harmsOf({ pack, state }, mech);
    return harms.length > 0 ? say('I2', `${name} begins so: ${harms.join(', ')}.`) : null;
  },
  situationStaged: ({ round, score }) => say('I4', `Staged at round ${round}, ${score.join(' : ')}`, 'chapter'),
  rolledOff: ({ rolls, winner }, { state }) =>
    say('I2', `${sideName(state, winner)} wins the roll-off, ${rolls.at(-1)?.toSorted().reverse().join(' to ')}.`),
  endChosen: ({ side, end }, { state }) => say('I2', `${sideName(state, side)} takes the ${end} end.`),
  mechPlaced: ({ mech }, { state }) => say('I2', `${mechName(state, mech)} deploys.`),
  initiativeRolled: ({ rolls }, { state }) =>
    say(
      'I3',
      `Initiative: ${rolls.map(({ mech, total }) => `${mechName(state, mech)} ${numeral(total)}`).join(', ')}.`,
    ),
  roundBegan: ({ round, bonus }, { state }) =>
    say(
      'I4',
      `${state.length > 1 ? `Game ${state.results.length + 1} · ` : ''}${bonus ? 'Bonus round' : `Round ${round}`}`,
      'chapter',
    ),
  zonesScored({ holders, score }, { state }) {
    if (holders.length === 0) return null;
    const held = SIDES.flatMap((side) => {
      const zones = holders.flatMap((holder, zone) => (holder === side ? [zoneName(zone)] : []));
      return zones.length > 0 ? [`${sideName(state, side)} holds ${listed(zones)}.`] : [];
    });
    return say('I4', `${held.join(' ') || 'No zone is held.'} The score is ${score.join(' : ')}.`, 'notable');
  },
  roundEnded: null,
  conceded: ({ side, scope }, { state }) =>
    state.battle
      ? say('L3', `${sideName(state, side)} withdraws.`)
      : say('J1', `${sideName(state, side)} concedes the ${scope}.`),
  gameEnded: ({ result }, { state }) =>
    say(result.reason === 'goal' ? 'L3' : 'I5', resultText(state, result), 'notable'),
  matchEnded({ winner }, { state }) {
    if (state.length === 1) return null;
    return say('J1', winner === null ? 'The match is drawn' : `${sideName(state, winner)} wins the match`, 'chapter');
  },

  activationBegan: ({ mech, enraged }, { state }) =>
    say(enraged ? 'E11' : 'E1', `${mechName(state, mech)} activates${enraged ? ', Enraged' : ''}.`, 'turn'),
  activationClosed: null,
  activationEnded: null,
  actionTaken: ({ action, freeThrough }) =>
    freeThrough ? say('D3', `Its ${ACTION_NAMES[action]} costs no action, through ${freeThrough}.`) : null,
  mpChanged({ mech, mp, why, name }, { state }) {
    if (why === 'boost') return say('E3', `It Boosts, and has ${mp} MP.`);
    if (why === 'ability') return say('D3', `${name} brings it to ${mp} MP.`);
    return say('E1', `${mechName(state, mech)} loses Speed, and has ${mp} MP left.`);
  },
  stoodUp: () => say('F9', 'It stands up.'),
  lockRolled: ({ target, total, eDef, locked }, { state }) =>
    say(
      'E3',
      `It ${locked ? 'Locks On' : 'fails to Lock On'} to ${mechName(state, target)}: ${total} against E-Def ${eDef}.`,
    ),
  overwatchSet: ({ mech, watch }, { state }) =>
    say(
      'E7',
      `It sets Overwatch with its ${mechOf(state, mech).spec.gear[watch.weapon]?.item.name}, on level ${watch.level}.`,
    ),
  stateGained(event, { state }) {
    if (event.state === 'braced') return say('E3', 'It Braces.');
    if (event.state === 'prepared') return say('E2', 'It Prepares.');
    if (event.state === 'prone') return say('F9', `${mechName(state, event.mech)} is Prone.`);
    return event.state === 'enraged' ? say('E11', `${mechName(state, event.mech)} will be Enraged.`) : null;
  },
  stateEnded: null,
  exposureChanged: ({ mech, exposed }, { state }) =>
    exposed === 0 ? say('G2', `${mechName(state, mech)} has its Armor back.`) : null,

  moveDeclared: ({ mech, route }, { state }) => say('H2', `${mechName(state, mech)} moves ${hexes(route.length)}.`),
  watcherAnswered: ({ mech, shot }, { state }) =>
    say('E7', `${mechName(state, mech)}, on Overwatch, ${shot ? 'picks its moment' : 'holds its fire'}.`),
  overwatchReached: null,
  stepped: null,
  chargeSlowed: null,
  moveEnded({ mech, cutShort }, { state }) {
    const { step, path } = frameOf(state, 'move');
    if (!cutShort) return null;
    return say('E7', `${mechName(state, mech)} is stopped after ${step} of ${hexes(path.length - 1)}.`);
  },
  displaced({ mech, how }, { state, last }) {
    const again = last.displaced?.mech === mech && last.displaced.to === mechOf(state, mech).hex;
    return say(
      'F13',
      how === 'throw'
        ? `${mechName(state, mech)} is thrown.`
        : again
          ? 'It is pushed a hex further.'
          : `${mechName(state, mech)} is pushed back a hex.`,
    );
  },
} satisfies Partial<Sentences>;
