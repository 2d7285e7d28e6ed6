import type { ReactNode } from 'react';
import { openFrame } from '../../../../engine/ironsprue/model/lookup';
import { PressFooter } from '../../../../ui/table/PressFooter';
import { useBeat } from '../../../../ui/table/useBeat';
import { isGameOver } from '../../words/progress';
import { cancel } from '../intents';
import { isUnplanned } from '../planning';
import type { TableView } from '../tableView';
import { pressesOf } from './presses';

export function Footer({ view }: { view: TableView }): ReactNode {
  const { decision, draft, plan } = view;
  const { state } = view.scene;
  const question = decision && [decision.kind, decision.side, state.round, openFrame(state, 'activation')?.mech].join();
  const beat = useBeat(question, 'activationClosed');
  return (
    <PressFooter
      asked={view}
      presses={pressesOf(view)}
      refusal={draft?.refusal}
      planned={!isUnplanned(plan)}
      beat={beat}
      over={isGameOver(state)}
      onCancel={() => cancel(view)}
    />
  );
}
