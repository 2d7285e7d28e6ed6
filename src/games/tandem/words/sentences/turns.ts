import { squareName } from '../../../../engine/core/squareName';
import { unitOf } from '../../../../engine/tandem/model/state';
import type { EventOf } from '../../../../engine/tandem/model/events';
import { SPEEDS } from '../../../../engine/tandem/pack/terms';
import { say, type Sentence } from '../../../../saves/log';
import { counted, listed } from '../../../../saves/words';
import { modifiersText, rollText } from '../checks';
import { secretText } from '../items';
import { CHECKS, SEAT_NAMES, SECRET_NAMES, SPEED_NAMES } from '../labels';
import { characterName, itemName, orderName, sideName, unitName } from '../names';
import { heatAfter } from './gauges';
import type { LogScene, Sentences } from './sentence';

const HEAT_USES: Record<Exclude<EventOf<'heatSpent'>['cause'], 'drain'>, [rule: string, use: string]> = {
  move: ['T7', 'to move freely'],
  thrusters: ['T24', 'on its Thrusters'],
  weapon: ['T10', 'on the attack'],
  module: ['T10', 'on a module'],
  camouflage: ['T22', 'on Camouflage'],
  fastHands: ['T28', 'on Fast Hands, to act a step sooner'],
};

const ATTEMPTS: Record<EventOf<'checked'>['purpose'], [passed: string, failed: string]> = {
  shove: ['Shoves', 'fails to Shove'],
  grapple: ['Grapples', 'fails to Grapple'],
  breakFree: ['breaks free', 'fails to break free'],
  scan: ['Scans', 'fails to Scan'],
  hide: ['hides the mech', 'fails to hide the mech'],
  quickRepairs: ['makes Quick Repairs', 'half manages Quick Repairs'],
};

function checkSentence(event: EventOf<'checked'>, { state }: LogScene): Sentence {
  const { purpose, against, check } = event;
  const whom = against !== null && ['shove', 'grapple', 'scan'].includes(purpose) ? ` ${unitName(state, against)}` : '';
  const [attempt, modifiers] = [ATTEMPTS[purpose][check.passed ? 0 : 1], modifiersText(check)];
  const roll = `${rollText(check)}${modifiers && ` (${modifiers})`}`;
  return say(CHECKS[purpose].rule, `${characterName(state, event)} ${attempt}${whom}: ${roll}.`);
}

/** Rounds, turns, moves, and the Actions that do no damage. */
export const TURN_SENTENCES = {
  roundBegan({ round }, { state }) {
    const duel = state.mode === 'duel' && state.missions > 1 ? `Duel ${state.mission + 1} · ` : '';
    return say('T8', `${duel}Round ${round}`, 'chapter');
  },
  upkeepDone: null,
  declared({ side, declarations }, { state }) {
    const speeds = SPEEDS.flatMap((speed) => {
      const names = declarations.filter((each) => each.speed === speed).map((each) => characterName(state, each));
      return names.length > 0 ? [`${SPEED_NAMES[speed]} for ${listed(names)}`] : [];
    });
    return speeds.length > 0 ? say('T4', `${sideName(state, side)} declares ${speeds.join('; ')}.`) : null;
  },
  turnBegan(event, { state }) {
    const { name } = unitOf(state, event.unit).spec;
    const mech =
      event.seat === 'pilot' || unitName(state, event.unit) === name ? `the ${name}` : unitName(state, event.unit);
    const seat = state.crews[event.unit] ? `, ${SEAT_NAMES[event.seat]} of ${mech},` : '';
    return say('T6', `${characterName(state, event)}${seat} takes a ${SPEED_NAMES[event.speed]} turn.`, 'turn');
  },
  turnEnded: null,
  roundEnded: null,
  acted: null,
  heatSpent({ unit, amount, cause }, { state }) {
    const [name, mech] = [unitName(state, unit), unitOf(state, unit)];
    // A drain stops at 0, so even its size would tell of the Heat that a hidden enemy had.
    if (cause === 'drain')
      return say('T23', `${name} is drained of ${mech.veil.block ? '' : `${amount} `}Heat${heatAfter(mech)}.`);
    if (amount === 0) return null;
    const [rule, use] = HEAT_USES[cause];
    return say(rule, `${name} spends ${amount} Heat ${use}${heatAfter(mech)}.`);
  },
  usedOnce: null,

  moveBegan({ unit, route, kind }, { state }) {
    const end = route.at(-1);
    if (end === undefined) return null;
    if (kind === 'leap') return say('T29', `${unitName(state, unit)} comes down at ${squareName(end)}.`);
    return say('T7', `${unitName(state, unit)} moves ${counted(route.length, 'square')} to ${squareName(end)}.`);
  },
  stepped: null,
  moveEnded({ unit, halted }, { state }) {
    const { status, square } = unitOf(state, unit);
    return halted && status === 'standing'
      ? say('T8', `${unitName(state, unit)} is stopped at ${squareName(square)}.`)
      : null;
  },
  stoodUp: ({ unit }, { state }) => say('T12', `${unitName(state, unit)} gets up.`),
  pushed: ({ unit, to, cause }, { state }) =>
    say(
      { shove: 'T16', landing: 'T29', crowded: 'T8' }[cause],
      `${unitName(state, unit)} ${cause === 'crowded' ? 'steps aside' : 'is pushed'} to ${squareName(to)}.`,
    ),
  jumped: ({ unit, module }, { pack, state }) =>
    say('T29', `${unitName(state, unit)} leaps into the air on its ${itemName(pack, module)}.`),
  left: ({ unit }, { state }) => say('T25', `${unitName(state, unit)} leaves the battle.`, 'notable'),
  salvaged({ unit, item, spec }, { pack, state }) {
    const name = unitName(state, unit);
    if (item === null) return say('T11', `${name} finds nothing in the wreck.`);
    const fate = spec ? 'and fits it' : 'and sends it to the stores';
    return say('T11', `${name} salvages the wreck's ${itemName(pack, item)}, ${fate}.`, 'notable');
  },
  crateTaken({ unit, square, order }, { pack, state }) {
    const inside = order === null ? '' : `, and finds an Order: ${orderName(pack, order)}`;
    return say(
      order === null ? 'T25' : 'T19',
      `${unitName(state, unit)} takes the crate at ${squareName(square)}${inside}.`,
      'notable',
    );
  },

  aimed: (event, { state }) => say('T14', `${characterName(state, event)} takes Aim.`),
  overwatchSet: (event, { pack, state }) =>
    say('T15', `${characterName(state, event)} goes on Overwatch with the ${itemName(pack, event.weapon)}.`),
  overwatchPassed: (event, { state }) => say('T15', `${characterName(state, event)}, on Overwatch, holds fire.`),
  reacted: (event, { pack, state }) =>
    event.module === null
      ? null
      : say('T8', `${characterName(state, event)} reacts with the ${itemName(pack, event.module)}.`),
  coverTaken: ({ unit }, { state }) => say('T17', `${unitName(state, unit)} Takes Cover.`),
  camouflaged: ({ unit }, { state }) => say('T22', `${unitName(state, unit)} turns on its Camouflage.`),
  hid: null,
  exposed: ({ unit, camouflage }, { state }) =>
    say('T22', `${unitName(state, unit)} is no longer ${camouflage === 'ended' ? 'camouflaged' : 'hidden'}.`),
  knockedProne: ({ unit }, { state }) => say('T12', `${unitName(state, unit)} is knocked prone.`),
  held: ({ unit, by }, { state }) =>
    say('T16', `${unitName(state, unit)} is ${by === null ? 'caught in a net' : 'held'}, and cannot move.`),
  freed: ({ unit, cause }, { state }) =>
    cause === 'parted' ? say('T16', `The hold on ${unitName(state, unit)} is broken.`) : null,
  disabled({ unit, system, turns }, { pack, state }) {
    const lost = system === null ? '' : `, and its ${itemName(pack, system)} is disabled`;
    return say('T29', `${unitName(state, unit)} is harpooned for ${counted(turns, 'turn')}${lost}.`);
  },
  enabled: ({ unit, cause }, { state }) =>
    say('T29', `${unitName(state, unit)} ${cause === 'removed' ? 'pulls the harpoon out' : 'shakes off a harpoon'}.`),
  machinePushed({ unit, heat, system }, { pack, state }) {
    const cost = system === null ? '' : ` Its ${itemName(pack, system)} is damaged.`;
    return say(
      'T28',
      `${characterName(state, { unit, seat: 'pilot' })} Pushes the Machine, for ${heat} Heat.${cost}`,
      'notable',
    );
  },
  checked: checkSentence,
  scanned: null,
  unveiled({ unit, spec }, { state, next }) {
    const { secret } = spec;
    const name = unitName(state, unit);
    const known = secret && secret.effect !== 'unknown' && `${SECRET_NAMES[secret.effect]}. ${secretText(secret)}`;
    if (next?.type === 'secretActed') return say('T18', `${name} shows its secret: ${known || 'none.'}`, 'notable');
    const rest = known ? `Its secret is ${known}` : secret ? 'It still has a secret.' : 'It has no secret.';
    const block = `Prowess ${spec.prowess}, Metal ${spec.metal}, Heat ${spec.heat} and Move ${spec.move}`;
    return say('T18', `${name} is built with ${block}. ${rest}`, 'notable');
  },
  secretActed({ unit, effect, amount }, { state }) {
    const deed = {
      explodes: 'blows up',
      spikes: 'answers with its spikes',
      selfRepair: 'mends itself',
      frenzy: `is in a frenzy, and does ${amount} more`,
      lastLegs: 'refuses to fall',
    }[effect];
    return say('T18', `${unitName(state, unit)} ${deed}.`);
  },
} satisfies Partial<Sentences>;
