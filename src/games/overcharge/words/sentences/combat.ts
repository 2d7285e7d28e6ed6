import type { EventOf } from '../../../../engine/overcharge/model/events';
import { battleOf, unitOf } from '../../../../engine/overcharge/model/state';
import { hpLeft } from '../../../../engine/overcharge/model/unit';
import { indexOf } from '../../../../engine/overcharge/pack/lookup';
import { say, type Sentence } from '../../../../saves/log';
import { hexes, listed } from '../../../../saves/words';
import { bonusText, reductionText, rollText } from '../checks';
import { effectText } from '../conditions';
import { DAMAGE_CAUSES, EFFECT_NAMES } from '../labels';
import { hexName, itemName } from '../names';
import { type LogScene, paid, type Sentences } from './sentence';

function attacked(event: EventOf<'attackBegan'>, scene: LogScene): Sentence {
  const { pack, name } = scene;
  const [who, weapon, whom] = [name(event.unit), itemName(pack, event.weapon), listed(event.targets.map(name))];
  const isMelee = indexOf(pack).weapons.get(event.weapon)?.melee === true && !event.thrown;
  const verb = event.thrown ? 'throws' : isMelee ? 'swings' : 'fires';
  const used = `${who} ${verb} the ${weapon} at`;
  if (event.hexes.length > 0)
    return say('O13', `${used} ${hexName(event.at)}${paid(scene)}, and catches ${whom || 'nobody'}.`);
  return say('O12', `${isMelee ? `${who} strikes ${whom} with the ${weapon}` : `${used} ${whom}`}${paid(scene)}.`);
}

function damaged(event: EventOf<'damaged'>, { state, name }: LogScene): Sentence {
  const { unit, amount, total, damageType, cause } = event;
  const source = cause === 'attack' ? '' : ` from the ${cause}`;
  const taken = `${amount === 0 ? 'no' : `${amount} ${damageType}`} damage${source}`;
  const sum = amount === total ? '' : ` (${reductionText(event)})`;
  const left = hpLeft(unitOf(state, unit));
  return say(
    DAMAGE_CAUSES[cause].rule,
    `${name(unit)} takes ${taken}${sum}${amount > 0 && left > 0 ? `, and has ${left} HP left` : ''}.`,
  );
}

const HEAT_RULES = { self: 'O16', attack: 'O16', tech: 'O29', rodeo: 'O31', stabilize: 'O28', shutDown: 'O21' };

function heated({ unit, amount, cause }: EventOf<'heatChanged'>, scene: LogScene): Sentence | null {
  if (cause === 'overcharge') return null;
  const change = `${amount < 0 ? 'loses' : 'takes'} ${Math.abs(amount)} Heat`;
  const what = cause === 'stabilize' ? `Stabilizes${paid(scene)}, ${change}` : change;
  const isBurning = scene.earlier.at(-1)?.type === 'turnBegan';
  const { heat } = unitOf(scene.state, unit);
  return say(HEAT_RULES[cause], `${scene.name(unit)}${isBurning ? ', Burning,' : ''} ${what}, and is at ${heat}.`);
}

function usedTech({ unit, target, system, check }: EventOf<'techUsed'>, scene: LogScene): Sentence {
  const { pack, name } = scene;
  const contest = check ? `, and ${check.passed ? 'wins' : 'loses'} the contest: ${rollText(check)}` : '';
  return say(
    'O29',
    `${name(unit)} uses ${itemName(pack, system)} on ${target === unit ? 'itself' : name(target)}${paid(scene)}${contest}.`,
  );
}

const RODEOS: Record<EventOf<'rodeoRolled'>['result'], string> = {
  enter: 'gets into the cockpit',
  gut: 'guts it',
  thrown: 'is thrown',
  killed: 'falls under it',
};

const DEATHS: Record<EventOf<'died'>['cause'], [rule: string, how: string]> = {
  damage: ['O22', 'is killed'],
  untreated: ['O22', 'dies for want of help'],
  meltdown: ['O17', 'dies in the cockpit'],
  rodeo: ['O31', 'is killed'],
};

/** Attacks, Heat, tech and all that comes of them. */
export const COMBAT_SENTENCES = {
  reacted({ unit, ap, cause }, { state, name }) {
    const mover = battleOf(state).move?.unit;
    const what =
      mover === undefined ? 'a move' : `${name(mover)} ${cause === 'sentry' ? 'ending its move' : 'breaking away'}`;
    return say('O18', `${name(unit)} Reacts to ${what}, for ${ap} AP of its next turn.`);
  },
  reactionPassed: ({ unit }, { name }) => say('O18', `${name(unit)} holds its Reaction.`),
  attackBegan: attacked,
  damageRolled: null,
  dodged: ({ unit, total, processing }, { name }) =>
    say('O14', `${name(unit)} dodges: a roll of ${total} is no more than its Processing of ${processing}.`),
  damaged,
  heatChanged: heated,
  trauma: ({ unit, item }, { pack, name }) =>
    say('O15', `Trauma: ${name(unit)} loses its ${itemName(pack, item)}.`, 'notable'),
  destroyed({ unit, cause }, { name }) {
    if (cause === 'meltdown') return null;
    return say(
      'O15',
      `${name(unit)} is destroyed${cause === 'trauma' ? ' by trauma, with nothing left to lose' : ''}.`,
      'notable',
    );
  },
  meltedDown: ({ unit }, { state, name }) =>
    say(
      'O17',
      `${name(unit)} ends the turn at ${unitOf(state, unit).heat} Heat, over its Cap, and melts down.`,
      'notable',
    ),
  knockedBack: ({ unit, route }, { state, name }) =>
    say('O16', `${name(unit)} is knocked back ${hexes(route.length)}, to ${hexName(unitOf(state, unit).hex)}.`),
  fell: ({ unit, hexes: far, altitude }, { name }) =>
    say('O10', `${name(unit)} falls ${hexes(far)}${altitude > 0 ? `, and has ${altitude} still to go` : ''}.`),
  knockedProne: ({ unit }, { name }) => say('O19', `${name(unit)} is Prone.`),
  hazardMet: ({ unit, hazard, hex }, { name }) =>
    say('O11', `${name(unit)} meets a hazard at ${hexName(hex)}: ${hazard}.`),
  hazardChecked: ({ unit, check }, { name }) =>
    say('O11', `${name(unit)} ${check.passed ? 'passes' : 'fails'} the Engineering check: ${rollText(check)}.`),
  downed: ({ unit, until }, { name }) =>
    say('O22', `${name(unit)} is Downed, and needs help before round ${until} ends.`, 'notable'),
  died: ({ unit, cause }, { name }) => say(DEATHS[cause][0], `${name(unit)} ${DEATHS[cause][1]}.`, 'notable'),
  techUsed: usedTech,
  effectBegan: ({ unit, effect: { kind, amount } }, { name }) =>
    say('O29', `${name(unit)} is ${EFFECT_NAMES[kind]}. ${effectText(kind, amount)}`),
  effectEnded({ unit, effect, cause }, scene) {
    const how = cause === 'stabilize' ? ` Stabilizes${paid(scene)}, and` : '';
    const rule = { expired: 'O29', stabilize: 'O28', shutDown: 'O21' }[cause];
    return say(rule, `${scene.name(unit)}${how} is no longer ${EFFECT_NAMES[effect]}.`);
  },
  stunned: ({ unit }, { name }) => say('O20', `${name(unit)} is Stunned.`, 'notable'),
  stunEnded: ({ unit }, { name }) => say('O20', `${name(unit)} is no longer Stunned.`),
  mended: ({ unit, amount }, { state, name }) =>
    say('O29', `${name(unit)} regains ${amount} HP, and has ${hpLeft(unitOf(state, unit))}.`),
  rodeoRolled: ({ unit, mech, face, bonus, result }, scene) =>
    say(
      'O31',
      `${scene.name(unit)} rides ${scene.name(mech)} in a Rodeo${paid(scene)}, rolls ${face}${bonusText(bonus)}, and ${RODEOS[result]}.`,
      'notable',
    ),
} satisfies Partial<Sentences>;
