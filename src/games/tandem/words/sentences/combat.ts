import { squareName } from '../../../../engine/core/squareName';
import type { Square } from '../../../../engine/core/square';
import type { EventOf, GameEvent } from '../../../../engine/tandem/model/events';
import { unitOf } from '../../../../engine/tandem/model/state';
import { itemOf } from '../../../../engine/tandem/pack/lookup';
import { seatFor } from '../../../../engine/tandem/unit/systems';
import { say, type Sentence } from '../../../../saves/log';
import { counted, listed } from '../../../../saves/words';
import { modifiersText, rollText } from '../checks';
import { DAMAGE_BONUSES, DAMAGE_CAUSES } from '../labels';
import { characterName, itemName, orderName, targetName, unitName } from '../names';
import { blowSource, REPAIR_SOURCES, sourceName } from '../sources';
import { heatAfter, metalAfter } from './gauges';
import type { MATCH_SENTENCES } from './match';
import type { LogScene, Sentences } from './sentence';
import type { TURN_SENTENCES } from './turns';

/** Such as "F7", or "C3 to J4" by its first and last squares. */
function areaText(squares: readonly Square[]): string {
  if (squares.length === 0) return 'no square';
  const [first, last] = [Math.min(...squares), Math.max(...squares)];
  return first === last ? squareName(first) : `${squareName(first)} to ${squareName(last)}`;
}

function damageRoll({ item, total, bonuses }: EventOf<'damageRolled'>, { pack, earlier }: LogScene): Sentence | null {
  const before = earlier.findLast(({ type }) => type === 'attackRolled' || type === 'damageRolled');
  if (before?.type !== 'attackRolled')
    return say('T20', `The ${item === null ? 'fire' : sourceName(pack, item)} rolls ${total}.`);
  if (total === 0) return say('T13', 'It does no damage.');
  const extras = bonuses.filter(({ cause }) => cause !== 'number' && cause !== 'frenzy');
  const [first] = extras;
  const added = extras.map(({ cause, amount }) => `${amount} for ${DAMAGE_BONUSES[cause].label}`);
  return first ? say(DAMAGE_BONUSES[first.cause].rule, `That makes ${total}, with ${listed(added)}.`) : null;
}

function reduction({ unit, amount, cause }: EventOf<'damageReduced'>, { state, earlier }: LogScene): Sentence {
  const name = unitName(state, unit);
  if (cause === 'lastStand') return say('T28', `${name} makes a Last Stand, and shrugs off the graze.`);
  const rolled = earlier.findLast((event) => event.type === 'damageRolled')?.total;
  return say('T21', `The plating of ${name} stops ${amount === rolled ? 'all of it' : amount}.`);
}

function damage(event: EventOf<'damaged'>, { pack, state, next }: LogScene): Sentence {
  const { unit, amount, cause } = event;
  const attack = cause === 'directHit' || cause === 'graze';
  const source = { noHeat: ' for having no Heat', secret: '', fire: ' from the fire' }[cause as string];
  const from = attack ? '' : (source ?? ` from the ${blowSource(pack, event)}`);
  const taken = `${unitName(state, unit)} takes ${amount === 0 ? 'no' : amount} damage${from}`;
  return say(
    attack ? 'T9' : DAMAGE_CAUSES[cause].rule,
    `${taken}${amount === 0 || next?.type === 'destroyed' ? '' : metalAfter(unitOf(state, unit))}.`,
  );
}

type Rest = Exclude<GameEvent['type'], keyof typeof MATCH_SENTENCES | keyof typeof TURN_SENTENCES>;

/** Attacks and Orders, and all the harm and good that they do. */
export const COMBAT_SENTENCES: Pick<Sentences, Rest> = {
  attackBegan(event, { pack, state }) {
    const attack = `attacks ${targetName(state, event.target)} with the ${itemName(pack, event.weapon)}`;
    const who = characterName(state, event);
    return event.reaction ? say('T15', `${who}, on Overwatch, ${attack}.`) : say('T13', `${who} ${attack}.`);
  },
  misfireRolled: ({ failed, face, sides }) =>
    failed ? say('T29', `It fails to fire: ${face} on the d${sides}.`) : null,
  camouflageRolled: ({ missed, face, sides }) =>
    missed ? say('T22', `It is lost in the Camouflage: ${face} on the d${sides}.`) : null,
  attackRolled({ check }) {
    const modifiers = modifiersText(check);
    const verdict = DAMAGE_CAUSES[check.passed ? 'directHit' : 'graze'].label;
    return say('T13', `${verdict}: ${rollText(check)}${modifiers && ` (${modifiers})`}.`);
  },
  damageRolled: damageRoll,
  damageReduced: reduction,
  blowDealt: null,
  blowSoftened: ({ amount }) => say('T24', `The shield stops ${amount}.`),
  blowVoided: ({ unit, cause }, { state }) =>
    cause === 'gone' ? null : say('T29', `${unitName(state, unit)} is saved from the whole blow.`, 'notable'),
  damaged: damage,
  repaired({ unit, restore, cause, amount }, { state }) {
    if (amount === 0) return null;
    // What Last Legs gives back would tell a hidden enemy's full Metal.
    const [mech, { label, rule }] = [unitOf(state, unit), REPAIR_SOURCES[cause]];
    const [what, left] = restore === 'metal' ? ['Metal', metalAfter(mech)] : ['Heat', heatAfter(mech)];
    return say(
      rule,
      `${cause === 'secret' ? '' : `${label}: `}${unitName(state, unit)} regains ${mech.veil.block && cause === 'secret' ? 'some' : amount} ${what}${left}.`,
    );
  },
  destroyed({ unit, square }, { state }) {
    const crew = state.crews[unit] ? ` ${characterName(state, { unit, seat: 'pilot' })} ejects.` : '';
    return say('T9', `${unitName(state, unit)} is destroyed at ${squareName(square)}.${crew}`, 'notable');
  },

  orderCalled({ unit, order, squares }, { pack, state }) {
    const who = characterName(state, { unit, seat: seatFor(unitOf(state, unit), 'operator') });
    const called = itemOf(pack, 'orders', order);
    const centre =
      called.effect === 'strike' && called.radius > 0 ? `the squares from ${areaText(squares)}` : areaText(squares);
    return say('T19', `${who} calls the ${called.name} on ${centre}.`, 'notable');
  },
  orderMarked: ({ mark }) => say('T30', `It is marked, and lands after the Normal turns of round ${mark.round}.`),
  markLanded: ({ mark }, { pack }) => say('T30', `The marked ${orderName(pack, mark.order)} lands.`, 'notable'),
  blast: ({ unit, module }, { pack, state }) =>
    module === null ? null : say('T24', `${unitName(state, unit)} sets off its ${itemName(pack, module)}.`, 'notable'),
  smokeLaid: ({ squares, until }) =>
    say('T20', `Smoke fills ${counted(squares.length, 'square')} until round ${until} ends.`),
  fireLit({ squares, until, lasting }) {
    const thicket = lasting.length > 0 ? ' The thicket burns until it is put out.' : '';
    const count = squares.length;
    return say('T20', `Fire burns on ${counted(count, 'square')}, until round ${until} ends.${thicket}`);
  },
  firePutOut: ({ unit, squares }, { state }) =>
    say('T20', `${unitName(state, unit)} puts out the fire on ${counted(squares.length, 'square')}.`),
  cleared({ smoke, fire }) {
    const gone = [...(smoke.length > 0 ? ['Smoke clears.'] : []), ...(fire.length > 0 ? ['Fire dies down.'] : [])];
    return gone.length > 0 ? say('T20', gone.join(' ')) : null;
  },
  coverPlaced: ({ unit, order, squares }, { pack, state }) =>
    unit === null
      ? null
      : say('T20', `${unitName(state, unit)} puts the ${orderName(pack, order)} down on ${areaText(squares)}.`),
  coverLifted: ({ unit, order }, { pack, state }) =>
    say('T20', `${unitName(state, unit)} picks up the ${orderName(pack, order)}.`),
  turretPlaced: null,
  turretManned: ({ unit, square }, { state }) =>
    say('T20', `${unitName(state, unit)} mans the turret at ${squareName(square)}.`),
  turretDestroyed: ({ square }) => say('T20', `The turret at ${squareName(square)} is destroyed.`, 'notable'),
  droneSent: ({ unit }, { state }) => say('T20', `A drone joins ${unitName(state, unit)}.`),
  droneDestroyed: ({ unit }, { state }) => say('T20', `The drone of ${unitName(state, unit)} is destroyed.`, 'notable'),
  spareLanded: ({ unit, spec, square }, { state }) =>
    say(
      'T29',
      `A spare ${spec.name} lands at ${squareName(square)} for ${characterName(state, { unit, seat: 'pilot' })}.`,
      'notable',
    ),
};
