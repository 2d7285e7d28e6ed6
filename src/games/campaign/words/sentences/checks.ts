import type { EventOf } from '../../../../engine/campaign/model/events';
import type { Modifier, Roll } from '../../../../engine/campaign/model/terms';
import { say, type Sentence } from '../../../../saves/log';
import { inWords, listed, numeral, signed } from '../../../../saves/words';
import { pilotNames, STAKES_NAMES } from '../names';
import { type LogScene, type Sentences, stopped } from './sentence';

function modifierText({ source, name, bonus, dice }: Modifier): string {
  const die = `${Math.abs(dice)} ${dice > 0 ? 'Accuracy' : 'Difficulty'}`;
  return `${source === 'teamwork' ? 'Help' : name}, ${listed([...(bonus ? [signed(bonus)] : []), ...(dice ? [die] : [])])}`;
}

/** Such as "14 (Tread Softly, +2; Teamwork, 1 Accuracy)". */
export function totalText({ total, modifiers }: Roll): string {
  const reasons = modifiers.filter(({ bonus, dice }) => bonus || dice).map(modifierText);
  return `${numeral(total)}${reasons.length > 0 ? ` (${reasons.join('; ')})` : ''}`;
}

function checkRolled({ attempt }: EventOf<'checkRolled'>, { pack, state, name }: LogScene): Sentence {
  const { roll, helpers, stakes, pushed } = attempt;
  const who = helpers.length > 0 ? `${name(roll.pilot)}, helped by ${pilotNames(state, helpers)},` : name(roll.pilot);
  const raised = `${STAKES_NAMES[stakes]}${stakes === 'heroic' ? `, needing ${pack.numbers.check.high}` : ''}`;
  const lead = pushed
    ? `${who} pushes, which makes it ${raised},`
    : `${stakes === 'normal' ? '' : `It is ${raised}. `}${who}`;
  const outcome = !roll.success ? 'fails' : roll.costly ? 'succeeds, at a cost' : 'succeeds';
  return say(pushed ? 'N6' : 'N1', `${lead} rolls ${totalText(roll)} and ${outcome}.`);
}

function roundRolled({ round }: EventOf<'roundRolled'>, { before: { check }, name }: LogScene): Sentence {
  const { rolls, coin, won } = round;
  const about = check?.terms.kind === 'extended' ? check.terms.rounds[check.rounds.length] : undefined;
  const each = listed(
    rolls.map(({ pilot, total }, at) => `${name(pilot)} ${at === 0 ? 'rolls ' : ''}${numeral(total)}`),
  );
  const successes = rolls.filter(({ success }) => success).length;
  const tally = `${successes > 1 && successes === rolls.length ? 'all' : inWords(successes)} ${successes > 1 ? 'succeed' : 'succeeds'}`;
  const verdict = `${coin === undefined ? '' : 'on the toss of a coin '}${about ? 'the round' : 'the challenge'} is ${won ? 'won' : 'lost'}`;
  return say('N8', `${about ? `${stopped(about)} ` : ''}${each}: ${tally}, and ${verdict}.`);
}

function checkEnded({ success, how }: EventOf<'checkEnded'>, { before: { check } }: LogScene): Sentence | null {
  if (how === 'spared') return say('N22', 'There is no need to roll.');
  if (how === 'overruled') return say('N25', success ? 'It succeeds.' : 'It fails.');
  if (check?.terms.kind !== 'extended') return null;
  const won = check.rounds.filter((round) => round.won).length;
  return say('N8', `The challenge is ${success ? 'won' : 'lost'}, ${won} : ${check.rounds.length - won}.`, 'notable');
}

export const CHECK_SENTENCES = {
  checkCalled: ({ called: { approach, task, terms } }) =>
    approach === null
      ? say('N7', `The GM calls for a ${terms.kind === 'single' ? 'check' : 'challenge'}: ${stopped(task)}`, 'notable')
      : null,
  checkWithdrawn: (_, { before: { check } }) => (check?.approach === null ? say('N7', 'It is not tried.') : null),
  checkRolled,
  roundRolled,
  checkEnded,
} satisfies Partial<Sentences>;
