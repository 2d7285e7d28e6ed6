import { carriers } from '../../../../engine/ironsprue/build/assemble';
import { usableGear } from '../../../../engine/ironsprue/mech/stats';
import type { EventOf, GameEvent } from '../../../../engine/ironsprue/model/events';
import { mechOf, openFrame } from '../../../../engine/ironsprue/model/lookup';
import { CRITICAL_NAMES, PART_NAMES } from '../../../../engine/ironsprue/model/names';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { type Location, MOUNTS } from '../../../../engine/ironsprue/pack/build';
import { ammoText, stressName, VOLLEY_RULES } from '../labels';
import { mechName } from '../names';
import { counted, listed } from '../../../../saves/words';
import type { FLOW_SENTENCES } from './flow';
import { say, type Sentence } from '../../../../saves/log';
import type { LogScene, Sentences } from './sentence';
import { playsForScore } from '../../../../engine/ironsprue/battle/goals';
import type { BATTLE_SENTENCES } from './battle';

function damageSentence(
  { mech, part, amount, overflow, cause }: EventOf<'partDamaged'>,
  { pack, state, last }: LogScene,
): Sentence {
  const where = `the ${PART_NAMES[part]}`;
  if (overflow) return say('F6', `${amount} of that carries into the Core.`);
  if (cause.kind === 'slag')
    return say('H2', `Slag burns ${where} of ${mechName(state, mech)} for ${pack.numbers.terrain.slagDamage}.`);
  const dealt = last.damageRolled?.amount ?? amount;
  if (cause.kind !== 'shot' && cause.kind !== 'strike' && cause.kind !== 'blast')
    return say('F13', `The ${cause.kind === 'fall' ? 'fall' : 'impact'} does ${dealt} to ${where}.`);
  const how = { glance: 'glances off', full: 'hits', critical: 'tears into' }[last.penetrationRolled?.result ?? 'full'];
  const named = cause.kind === 'blast' || (cause.kind === 'shot' && last.volleyBegan?.target !== mech);
  return say('F5', `The ${cause.kind} ${how} ${where}${named ? ` of ${mechName(state, mech)}` : ''} for ${dealt}.`);
}

/** What a part that has just broken takes with it. */
function lostWith(mech: Mech, part: Location): string {
  const items = MOUNTS.flatMap((mount) => {
    const gear = mech.spec.gear[mount];
    return gear && carriers(mount, gear).some((carrier) => carrier === part) && !usableGear(mech, mount)
      ? [gear.item.name]
      : [];
  });
  return items.length > 0 ? `, and the ${listed(items)} too` : '';
}

function heatSentence({ mech, heat, change, why, name }: EventOf<'heatChanged'>, { state }: LogScene): Sentence | null {
  const who = mechName(state, mech);
  if (why === 'vent') return say('E3', `It Vents, down to ${heat} Heat.`);
  if (why === 'stabilize') return say('E10', 'It Stabilizes, down to no Heat.');
  if (why === 'hit') return say('F6', `The hit heats ${who} to ${heat}.`);
  if (why === 'leak') return say('F8', `A Coolant leak brings ${who} to ${heat} Heat.`);
  if (why === 'ability') return say('C6', `${who} sheds ${-change} Heat through ${name}.`);
  if (why === 'enraged') return say('E11', `Enraged, ${who} cools to ${heat} Heat.`);
  return why === 'shed' ? say('K', `${who} cools to ${heat} Heat.`) : null;
}

function volleyText({ mech, target, kind, weapon, ammo }: EventOf<'volleyBegan'>, { state, last }: LogScene): string {
  const part = openFrame(state, 'attack')?.volleys[0]?.part;
  const at =
    kind === 'aimedShot' && part ? `the ${PART_NAMES[part]} of ${mechName(state, target)}` : mechName(state, target);
  const load = last.loadUsed && mechOf(state, mech).spec.gear[last.loadUsed.weapon]?.load;
  const how = ammoText(ammo, load);
  const lead = { fire: '', aimedShot: '', barrage: 'Barrage: ', overwatch: 'Overwatch: ', backupFire: 'Backup Fire: ' }[
    kind
  ];
  return `${lead}${mechName(state, mech)} fires its ${weapon}${how} at ${at}`;
}

/** Attacks, and all the harm that they do. */
export const COMBAT_SENTENCES: Pick<
  Sentences,
  Exclude<GameEvent['type'], keyof typeof FLOW_SENTENCES | keyof typeof BATTLE_SENTENCES>
> = {
  attackDeclared({ action, targets: [target] }, { state }) {
    if (target === undefined || (action !== 'melee' && action !== 'charge')) return null;
    return action === 'melee'
      ? say('E8', `It attacks ${mechName(state, target)} in melee.`)
      : say('E9', `It Charges ${mechName(state, target)}.`);
  },
  reactionPassed: ({ mech }, { state }) => say('E2', `${mechName(state, mech)} keeps its Reaction.`),
  reactionSpent: null,
  defenceRaised({ mech, kind, target }, { state }) {
    const does = kind === 'evade' ? 'Evades' : `Guards ${mech === target ? 'itself' : mechName(state, target)}`;
    return say('E2', `${mechName(state, mech)} ${does}.`);
  },
  attackCommitted: null,
  attackEnded: null,
  loadUsed: null,
  volleyBegan: (event, telling) => say(VOLLEY_RULES[event.kind], `${volleyText(event, telling)}.`),
  rerollSpent: () => say('E11', 'Enraged, it rolls a failed die again.'),
  hitRolled({ die, hit, total, evasion }) {
    if (hit) return null;
    return die === 1
      ? say('F10', 'The shot misses on a natural 1.')
      : say('F2', `The shot misses: ${total} against Evasion ${evasion}.`);
  },
  locationRolled: ({ struck }) => (struck ? null : say('F4', 'The shot goes low, and strikes the wall.')),
  penetrationRolled: null,
  damageRolled: null,

  partDamaged: damageSentence,
  partDestroyed: ({ mech, part }, { state }) =>
    part === 'core'
      ? null
      : say(
          'F7',
          `${mechName(state, mech)} loses its ${PART_NAMES[part]}${lostWith(mechOf(state, mech), part)}.`,
          'notable',
        ),
  partRepaired: ({ part, amount, name }) =>
    say('D3', `${name} gives the ${PART_NAMES[part]} ${amount} Durability back.`),
  criticalSuffered: ({ part }) =>
    say('F8', `Critical effect on the ${PART_NAMES[part]}: ${CRITICAL_NAMES[part]}.`, 'notable'),
  criticalEnded: ({ mech, part }, { state }) =>
    mechOf(state, mech).durability[part] === 0
      ? null
      : say('E10', `It Stabilizes the ${PART_NAMES[part]}: ${CRITICAL_NAMES[part]} ends.`),
  mechDestroyed: ({ mech, score }, { state }) =>
    say(
      'F7',
      `${mechName(state, mech)} is destroyed.${playsForScore(state) ? ` The score is ${score.join(' : ')}.` : ''}`,
      'notable',
    ),
  heatChanged: heatSentence,
  enemyHeatNoted: null,
  stressRolled({ mech, die, excess, relief, result }, { state }) {
    const total = `${die} + ${excess}${relief ? ` ${relief > 0 ? '−' : '+'} ${Math.abs(relief)}` : ''}`;
    return say(
      'G2',
      `${mechName(state, mech)} rolls ${total} for Stress, and ${stressName(mechOf(state, mech), result)}.`,
      'notable',
    );
  },

  exchangeBegan: null,
  diceShared: null,
  poolRolled({ mech, dice }, { state }) {
    const successes = counted(dice.filter(({ success }) => success).length, 'success', 'successes');
    return say('F11', `${mechName(state, mech)} rolls ${successes} on ${counted(dice.length, 'die', 'dice')}.`);
  },
  strikeDeclared: ({ mech, weapon, part }, { state }) =>
    part
      ? say('F11', `${mechName(state, mech)} strikes at the ${PART_NAMES[part]} with its ${weapon}.`)
      : say('F13', `${mechName(state, mech)} tries to Grapple.`),
  strikeAnswered: ({ mech, parriedWith }, { state }) =>
    parriedWith ? say('F11', `${mechName(state, mech)} parries.`) : null,
  grappleRolled: ({ totals, won }) =>
    say('F13', `The Grapple ${won ? 'holds' : 'fails'}: ${totals.join(' against ')}.`),
  diceLost: ({ mech, dice }, { state }) =>
    say('F11', `${mechName(state, mech)} loses ${counted(dice.length, 'unspent die', 'unspent dice')}.`),
  pushStopped: ({ mech }, { state }) => say('F13', `${mechName(state, mech)} slams into what is behind it.`),
  exchangeEnded: ({ grapplesCancelled }) => (grapplesCancelled ? say('F13', 'The two Grapples cancel.') : null),
};
