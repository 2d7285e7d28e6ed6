import { present } from '../../core/inconsistency';
import { type Refusal, refuse } from '../../core/refusal';
import { triedAs, whyClosed } from '../checks/closed';
import { spendable } from '../checks/preview';
import { standing } from '../model/lookup';
import type { Called } from '../model/terms';
import type { Condition } from '../operation/conditions';
import type { Approach } from '../operation/operation';
import { itemOf } from '../pack/pack';
import { spendOnStory } from '../reserves/held';
import { emit, type Play, type Scene } from '../scene';
import { holds, pilotMeant } from './conditions';
import { everyone, type Involved } from './effects';
import { approachesIn, approachIn } from './places';
import { fillIn } from './text';
import { follow } from './travel';

/** An approach that the players can see. */
export interface Offer {
  approach: Approach;
  /** With names filled in. */
  label: string;
  text: string | null;
  /** The check that taking it would call, if any. */
  called: Called | null;
  /** Why it is closed, if it is. */
  refusal: Refusal | null;
}

/** Why the pilots lack what they could have had. Null for a condition of the story, which they are not told. */
function lackOf({ pack }: Scene, condition: Condition): Refusal | null {
  if (condition.not) return null;
  const needs = (rule: string, what: string): Refusal => refuse('lacking', rule, `It needs ${what}.`);
  if (condition.kind === 'kit')
    return needs('N13', `a pilot who carries this: ${itemOf(pack, 'kit', condition.kit).name}`);
  if (condition.kind === 'background')
    return needs('N11', `a pilot with this background: ${itemOf(pack, 'backgrounds', condition.background).name}`);
  return condition.kind === 'reserve'
    ? needs('N22', `this reserve: ${itemOf(pack, 'reserves', condition.reserve).name}`)
    : null;
}

function offerOf(scene: Scene, approach: Approach): Offer[] {
  const { id, check, spends } = approach;
  const about = pilotMeant(scene, approach.if);
  const label = fillIn(scene, approach.label, about);
  const closed = whyClosed(scene.state, { task: label, approach: id });
  const lacks = approach.if.filter((each) => !holds(scene, each)).map((each) => lackOf(scene, each));
  if (closed === 'done' || lacks.includes(null)) return [];
  if (spends !== undefined && !spendable(scene).some(({ reserve }) => reserve === spends))
    lacks.push(lackOf(scene, { kind: 'reserve', reserve: spends }));
  const failed = closed && refuse('closed', 'N5', 'That has failed, and stays closed until circumstances change.');
  return [
    {
      approach,
      label,
      text: approach.text === undefined ? null : fillIn(scene, approach.text, about),
      called: check ? { task: label, approach: id, terms: check, among: standing(scene.state) } : null,
      refusal: failed ?? lacks[0] ?? null,
    },
  ];
}

/** N26. */
export const offersIn = (scene: Scene): Offer[] => approachesIn(scene).flatMap((approach) => offerOf(scene, approach));

export function approachRefusal(scene: Scene, id: string): Refusal | null {
  const offer = offersIn(scene).find(({ approach }) => approach.id === id);
  return offer ? offer.refusal : refuse('noApproach', 'N26', 'This scene offers no such approach.');
}

const offerIn = (scene: Scene, id: string): Offer =>
  present(
    offersIn(scene).find(({ approach }) => approach.id === id),
    'such approach',
  );

/** Pays for an approach. */
export function commitTo(play: Play, id: string): void {
  const { approach, label } = offerIn(play, id);
  emit(play, { type: 'approachTaken', approach: id, label });
  const held = spendable(play).find(({ reserve }) => reserve === approach.spends);
  if (held) spendOnStory(play, held);
}

export function followApproach(play: Play, id: string, success: boolean, involved: Involved): void {
  const approach = present(approachIn(play, id), 'such approach');
  const outcome = success ? approach.success : approach.failure;
  if (success && approach.success.next === undefined)
    emit(play, { type: 'approachClosed', tried: triedAs(play.state, { task: '', approach: id }), why: 'done' });
  if (outcome) follow(play, outcome, involved);
}

export function takeApproach(play: Play, id: string): void {
  const { called, approach } = offerIn(play, id);
  if (called) return emit(play, { type: 'checkCalled', called });
  const involved = { ...everyone(play), roller: pilotMeant(play, approach.if) };
  commitTo(play, id);
  followApproach(play, id, true, involved);
}
