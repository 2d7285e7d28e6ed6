import { whyClosed } from '../../../../engine/campaign/checks/closed';
import type { CommandOf } from '../../../../engine/campaign/model/commands';
import { standing } from '../../../../engine/campaign/model/lookup';
import type { PilotId } from '../../../../engine/campaign/model/terms';
import { type Check, checkSchema } from '../../../../engine/campaign/operation/check';
import type { Cost } from '../../../../engine/campaign/operation/effects';
import { itemOf } from '../../../../engine/campaign/pack/pack';
import type { Scene } from '../../../../engine/campaign/scene';
import { capitalise } from '../../../../engine/core/text';
import { typedOr } from '../draft';

/** A check as the GM has set it so far. Any of its texts may be empty. */
export interface CheckDraft {
  task: string;
  terms: Check;
  /** Those who take no part. */
  absent: PilotId[];
}

export const NO_COST: Cost = { text: '', effects: [] };
export const USUAL_CONSEQUENCE = 'Something goes wrong.';

export const BLANK_CHECK: CheckDraft = {
  task: '',
  terms: { ...checkSchema.parse({ consequence: { text: USUAL_CONSEQUENCE } }), consequence: NO_COST },
  absent: [],
};

export const usualRound = (round: number, rounds: number): string =>
  round === 0 ? 'The opening' : round === rounds - 1 ? 'The finish' : 'The hard part';

/** N5 closes a task by its words, so one that the GM has not put into words takes a name that is still open. */
export function usualTask({ pack, state }: Scene, { kind, skill, triggers: [trigger] }: Check): string {
  const plain = kind === 'single' ? 'Take a chance' : 'Pull together';
  const name = skill ? `A test of ${capitalise(skill)}` : trigger ? itemOf(pack, 'triggers', trigger).name : plain;
  let task = name;
  for (let number = 2; whyClosed(state, { task, approach: null }); number++) task = `${name} (${number})`;
  return task;
}

/** The draft with its gaps filled in. */
export function callOf(
  scene: Scene,
  { task, terms: { worse = NO_COST, ...terms }, absent }: CheckDraft,
): CommandOf<'callCheck'> {
  const worded = ({ text, effects }: Cost, usual: string): Cost => ({ text: typedOr(text, usual), effects });
  const hasWorse = terms.kind === 'single' && (worse.text.trim() !== '' || worse.effects.length > 0);
  return {
    type: 'callCheck',
    task: typedOr(task, usualTask(scene, terms)),
    terms: {
      ...terms,
      rounds: terms.rounds.map((name, round) => typedOr(name, usualRound(round, terms.rounds.length))),
      consequence: worded(terms.consequence, USUAL_CONSEQUENCE),
      ...(hasWorse && { worse: worded(worse, 'It gets worse.') }),
    },
    among: standing(scene.state).filter((id) => !absent.includes(id)),
  };
}
