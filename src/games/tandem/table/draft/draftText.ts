import { percent } from '../../../../saves/words';
import { choiceName } from '../../words/choices';
import { type Draft, heatOf } from './draft';

/** A planned Action in one line, such as "Move, Beam Sword: 60% Direct Hit · 1 Heat". */
export function draftText(draft: Draft): string {
  const { scene, choice, forecast, refusal, walk } = draft;
  if (refusal) return refusal.message;
  const { directHit, kill } = forecast?.odds ?? {};
  const name = choice ? `${walk ? 'Move, ' : ''}${choiceName(scene.pack, choice)}` : draft.label;
  return [
    directHit === undefined ? name : `${name}: ${percent(directHit)} Direct Hit`,
    kill ? `${percent(kill)} kill` : '',
    heatOf(draft) > 0 ? `${heatOf(draft)} Heat` : '',
  ]
    .filter(Boolean)
    .join(' · ');
}
