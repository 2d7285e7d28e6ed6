import { sum } from '../../core/sum';
import { capitalise } from '../../core/text';
import { kitOf } from '../company/stats';
import { pilotOf } from '../model/lookup';
import type { Held, Modifier, Pilot, PilotId } from '../model/terms';
import type { Check } from '../operation/check';
import { itemOf, type Pack } from '../pack/pack';
import type { Skill } from '../pack/terms';
import { assignedTo } from '../reserves/held';
import type { Scene } from '../scene';

const flat = (source: Modifier['source'], name: string, bonus: number): Modifier => ({ source, name, bonus, dice: 0 });
const dice = (source: Modifier['source'], name: string, count: number): Modifier[] =>
  count === 0 ? [] : [{ source, name, bonus: 0, dice: count }];

export const triggerName = (pack: Pack, { trigger, words }: Omit<Pilot['triggers'][number], 'bonus'>): string =>
  words ?? itemOf(pack, 'triggers', trigger).name;

/** N10. One trigger counts, which is the best that fits. */
export function triggerModifiers(pack: Pack, { triggers }: Pilot, fitting: readonly string[]): Modifier[] {
  const [best] = triggers.filter(({ trigger }) => fitting.includes(trigger)).sort((a, b) => b.bonus - a.bonus);
  return best ? [flat('trigger', triggerName(pack, best), best.bonus)] : [];
}

/** N12, N23, N24. A pilot whose mech is destroyed rolls with no bonus. */
function skillModifiers({ state }: Scene, id: PilotId, skill: Skill): Modifier[] {
  const { skills, wrecked } = pilotOf(state, id);
  if (wrecked) return [flat('skill', `${capitalise(skill)}, with no mech`, 0)];
  const reserves = [...assignedTo(state, 'systemsReinforcement', id), ...assignedTo(state, 'accuracyBonus', id)];
  return [
    flat('skill', capitalise(skill), skills[skill]),
    ...reserves.flatMap(({ name, assignment }) => dice('reserve', name, Number(assignment.skill === skill))),
  ];
}

export interface Help {
  helpers?: readonly PilotId[];
  /** One that is spent for Accuracy. */
  reserve?: Held | undefined;
}

/** N2. All that counts in a pilot's roll, each with its reason. One piece of kit counts, however many fit. */
export function modifiersFor(
  scene: Scene,
  terms: Check,
  id: PilotId,
  { helpers = [], reserve }: Help = {},
): Modifier[] {
  const { pack, state } = scene;
  const pilot = pilotOf(state, id);
  const background = itemOf(pack, 'backgrounds', pilot.background);
  const kit = kitOf(pilot.loadout).find((item) => terms.kit.includes(item));
  const helping = helpers.map((helper) => pilotOf(state, helper).name).join(' and ');
  return [
    ...(terms.skill ? skillModifiers(scene, id, terms.skill) : triggerModifiers(pack, pilot, terms.triggers)),
    ...dice('background', background.name, Number(terms.backgrounds.includes(background.id))),
    ...(kit ? dice('kit', itemOf(pack, 'kit', kit).name, 1) : []),
    ...dice('teamwork', `Help from ${helping}`, Number(helpers.length > 0)),
    ...(reserve ? dice('reserve', reserve.name, 1) : []),
    ...dice('terms', 'Good odds', terms.accuracy),
    ...dice('terms', 'Difficult', -terms.difficulty),
    ...dice('background', background.name, -Number(terms.hindered.includes(background.id))),
    ...dice('rattled', 'Rattled', -Number(pilot.rattled)),
  ];
}

/** N2. Accuracy and Difficulty cancel one for one. */
export const totalsOf = (modifiers: readonly Modifier[]): { bonus: number; dice: number } => ({
  bonus: sum(modifiers.map(({ bonus }) => bonus)),
  dice: sum(modifiers.map((modifier) => modifier.dice)),
});
