import { pilotOf, standing } from '../model/lookup';
import type { Page, PilotId } from '../model/terms';
import type { Ending, Text } from '../operation/operation';
import { emit, type Play, type Scene } from '../scene';
import { allHold, pilotMeant } from './conditions';

export const BLANKS = ['company', 'pilot', 'mech'] as const;

/** By default it speaks of the last to roll, if they still stand. */
export function fillIn({ state }: Scene, text: string, about?: PilotId): string {
  const able = standing(state);
  const { name, loadout } = pilotOf(state, about ?? (able.includes(state.lead) ? state.lead : (able[0] ?? state.lead)));
  const names = { company: state.company, pilot: name, mech: loadout.mech.name };
  return text.replace(/\{(company|pilot|mech)\}/g, (_, blank: (typeof BLANKS)[number]) => names[blank]);
}

const paragraphsOf = (scene: Scene, text: Text, about?: PilotId): string[] =>
  text.flatMap((each) => {
    if (typeof each === 'string') return [fillIn(scene, each, about)];
    return allHold(scene, each.if) ? [fillIn(scene, each.text, pilotMeant(scene, each.if) ?? about)] : [];
  });

export const pageOf = (scene: Scene, { id, title, drawing, text }: Ending): Page => ({
  id,
  title,
  ...(drawing && { drawing }),
  text: paragraphsOf(scene, text),
});

export function tell(play: Play, text: Text, about?: PilotId): void {
  const paragraphs = paragraphsOf(play, text, about);
  if (paragraphs.length > 0) emit(play, { type: 'told', by: 'story', text: paragraphs });
}
