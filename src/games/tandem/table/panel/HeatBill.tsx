import type { ReactNode } from 'react';
import { heatLeft } from '../../../../engine/tandem/model/unit';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { type Draft, heatOf } from '../draft/draft';
import type { TableView } from '../tableView';

/** T10. The Heat that the mech would have after confirming. Null if none would be spent. */
export function heatAfter({ scene }: TableView, draft: Draft): number | null {
  const unit = scene.state.units[draft.unit ?? -1];
  return unit && !draft.refusal && heatOf(draft) > 0 ? heatLeft(unit) - heatOf(draft) : null;
}

/** Every point of Heat that confirming would spend, and on what. */
export function HeatBill({ view, draft }: { view: TableView; draft: Draft }): ReactNode {
  const after = heatAfter(view, draft);
  if (after === null) return null;
  return (
    <div role="group" aria-label="Heat to be spent">
      {draft.costs.map(({ name, rule, heat }) => (
        <p key={name} className="spread">
          <span className="clip">
            {name} <RuleLink rule={rule} />
          </span>
          <b>{heat}&nbsp;Heat</b>
        </p>
      ))}
      {after === 0 && (
        <p className="bad">
          <b>That is the last Heat.</b> At 0 the mech takes {view.scene.pack.numbers.heat.emptyDamage} damage as each
          round begins. <RuleLink rule="T10" />
        </p>
      )}
    </div>
  );
}
