import {
  previewPush,
  previewRoll,
  previewRound,
  reservesFor,
  worseOf,
} from '../../../../engine/campaign/checks/preview';
import type { Command } from '../../../../engine/campaign/model/commands';
import type { OpenCheck } from '../../../../engine/campaign/model/state';
import type { Held, PilotId } from '../../../../engine/campaign/model/terms';
import type { Scene } from '../../../../engine/campaign/scene';
import { offersIn } from '../../../../engine/campaign/story/approaches';
import type { Odds } from '../../../../engine/campaign/types';
import type { Dice } from '../../../../engine/core/dice';
import { present } from '../../../../engine/core/inconsistency';
import { bestOf, drawn } from '../../../../sim/choose';
import { costOf, SETBACK } from './costs';

/** A reserve is gone with the mission, so it is kept only from a roll that it would hardly help. */
const RESERVE = SETBACK / 4;
/** An approach with no roll has its price in words, which a bot cannot read. It is taken for an even chance. */
const UNROLLED = 0.5;
/** Even a bad approach is taken now and then. */
const LEAST_WORTH = 0.15;

interface Way {
  command: Command;
  worth: number;
}

function waysThrough(scene: Scene, check: OpenCheck): Way[] {
  const { terms, among } = check;
  const { accuracy, spare } = reservesFor(scene, check);
  const [sparing] = check.rounds.length === 0 ? spare : [];
  if (sparing) return [{ command: { type: 'spare', reserve: sparing.key }, worth: 1 - RESERVE }];
  return [undefined, ...accuracy].flatMap((reserve: Held | undefined): Way[] => {
    const spent = reserve && { reserve: reserve.key };
    const worthOf = ({ success, consequence }: Odds, involved: PilotId[]): number =>
      success - consequence * costOf(scene, terms.consequence, involved) - (reserve ? RESERVE : 0);
    if (terms.kind !== 'single')
      return [
        { command: { type: 'rollRound', ...spent }, worth: worthOf(previewRound(scene, check, reserve).odds, among) },
      ];
    // A second helper adds nothing but another to be hurt.
    return among.flatMap((pilot) =>
      among.map((helper) => {
        const helpers = helper === pilot ? [] : [helper];
        const { odds } = previewRoll(scene, terms, pilot, { helpers, reserve });
        return { command: { type: 'roll', pilot, helpers, ...spent }, worth: worthOf(odds, [pilot, ...helpers]) };
      }),
    );
  });
}

const bestWay = (scene: Scene, check: OpenCheck): Way =>
  present(
    bestOf(waysThrough(scene, check), ({ worth }) => worth),
    'way to roll',
  );

export const rollCheck = (scene: Scene): Command => bestWay(scene, present(scene.state.check, 'check')).command;

/** Draws an approach, the more often for good odds and a mild consequence. It never looks at where one leads. */
export function chooseApproach(scene: Scene, dice: Dice): Command {
  const offer = drawn(
    offersIn(scene).filter(({ refusal }) => !refusal),
    ({ called }) =>
      called ? Math.max(LEAST_WORTH, bestWay(scene, { ...called, attempt: null, rounds: [] }).worth) : UNROLLED,
    dice,
  );
  return { type: 'takeApproach', approach: present(offer, 'open approach').approach.id };
}

/** The consequence is coming anyway, so a push stakes only the worse one. */
export function pushOrAccept(scene: Scene): Command {
  const { terms, attempt } = present(scene.state.check, 'check');
  const { roll, helpers } = present(attempt, 'roll');
  const chance = previewPush(scene)?.odds.success ?? 0;
  const worse = costOf(scene, worseOf(terms), [roll.pilot, ...helpers]);
  return { type: chance > (1 - chance) * worse ? 'push' : 'acceptFailure' };
}
