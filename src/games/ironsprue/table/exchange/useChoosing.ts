import type { DOMAttributes, SyntheticEvent } from 'react';
import { LOCATIONS } from '../../../../engine/ironsprue/pack/build';
import { isTouching } from '../../../../ui/kit/input';
import { useBeat } from '../../../../ui/table/useBeat';
import { draftOf } from '../draft/draftOf';
import { confirm } from '../intents';
import type { Plan } from '../planning';
import type { TableView } from '../tableView';

type Choice = Pick<Plan, 'part' | 'option'>;

const CHOICE = '[data-offered] [data-part]:not([data-wear=lost]), [data-option]';
const NONE: Choice = { part: undefined, option: undefined };
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

function choiceAt({ target }: SyntheticEvent): Choice {
  const { part, option } = (target instanceof Element && target.closest<HTMLElement>(CHOICE)?.dataset) || {};
  if (!part && !option) return NONE;
  return { part: LOCATIONS.find((each) => each === part), option: option ? Number(option) : undefined };
}

/**
 * Handlers for an element that holds choices: parts within `data-offered`, and whatever has `data-option`.
 * The pointer, the focus or a first tap previews one, and a click or a second tap takes it.
 * `early` is true while a click would still be meant for the last question.
 */
export function useChoosing(view: TableView): { handlers: DOMAttributes<HTMLElement>; early: boolean } {
  const { scene, decision, plan, planner } = view;
  const early = useBeat(decision && String(scene.state.decisions), 'activationClosed');
  const isPlanned = ({ part, option }: Choice): boolean => part === plan.part && option === plan.option;
  const preview = (choice: Choice): void => {
    if (decision && !isPlanned(choice)) planner.amend(choice);
  };
  const handlers: DOMAttributes<HTMLElement> = {
    onPointerMove: (event) => event.pointerType === 'mouse' && preview(choiceAt(event)),
    onPointerLeave: (event) => event.pointerType === 'mouse' && decision?.kind !== 'hold' && preview(NONE),
    onFocus: (event) => !isTouching() && choiceAt(event) !== NONE && preview(choiceAt(event)),
    onClick(event) {
      const choice = choiceAt(event);
      if (!decision || choice === NONE) return;
      if (isTouching() && !isPlanned(choice)) preview(choice);
      else if (!early && (isTouching() || event.detail < 2))
        confirm({ ...view, draft: draftOf(scene, decision, { ...plan, ...choice }, null) });
    },
    onKeyDown(event) {
      // Enter presses the choice that has the focus, whatever is pointed at.
      if (event.key === 'Enter' && choiceAt(event) !== NONE) event.stopPropagation();
      const step = STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>(`button:is(${CHOICE})`)];
      buttons.at((buttons.findIndex(({ ariaCurrent }) => ariaCurrent === 'true') + step) % buttons.length)?.focus();
    },
  };
  return { handlers, early };
}
