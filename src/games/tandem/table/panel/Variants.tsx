import type { ReactNode } from 'react';
import { actionRefusal } from '../../../../engine/tandem/actions/actions';
import type { Action } from '../../../../engine/tandem/model/commands';
import { Choices } from '../../../../ui/kit/Choices';
import { traitText } from '../../words/items';
import { itemName } from '../../words/names';
import type { Draft } from '../draft/draft';
import { offersIn } from '../draft/turn';
import { targetsAt } from '../picking';
import type { TableView } from '../tableView';

const RESULTS = [
  { value: 'prone', label: 'Knock it prone' },
  { value: 'push', label: 'Push it back' },
] as const;

/** What is left to choose about an Action, besides where it is aimed. */
export function Variants({ view, draft, action }: { view: TableView; draft: Draft; action: Action }): ReactNode {
  const { scene, aim } = draft;
  const { pack } = scene;
  const { amend } = view.planner;
  switch (action.type) {
    case 'attack': {
      const targets = aim ? targetsAt(view, aim.at) : [];
      const choices = targets.map(({ kind }) => ({
        value: kind,
        label: kind === 'drone' ? 'Its Repair Drone' : 'The mech',
      }));
      const choose = (kind: string): void => amend({ target: targets.find((each) => each.kind === kind) });
      return (
        targets.length > 1 && <Choices label="Target" choices={choices} value={action.target.kind} onChoose={choose} />
      );
    }
    case 'overwatch': {
      const weapons = offersIn(scene).flatMap(({ type, item }) => (type === 'overwatch' && item ? [item] : []));
      const choices = weapons.map((value) => ({ value, label: itemName(pack, value) }));
      const choose = (item: string): void => amend({ choice: { type: 'overwatch', item } });
      return <Choices label="Weapon" choices={choices} value={action.weapon} onChoose={choose} />;
    }
    case 'shove': {
      const choices = RESULTS.map((each) => ({
        ...each,
        barred: actionRefusal(scene, { ...action, result: each.value })?.message,
      }));
      return (
        <Choices label="Result" choices={choices} value={action.result} onChoose={(result) => amend({ result })} />
      );
    }
    case 'callSpare': {
      const choices = pack.chassis.map(({ id, name, metal, heat, move, trait }) => {
        return { value: id, label: name, tip: `Metal ${metal}, Heat ${heat}, Move ${move}. ${traitText(pack, trait)}` };
      });
      return (
        <Choices label="Chassis" choices={choices} value={action.chassis} onChoose={(chassis) => amend({ chassis })} />
      );
    }
    default:
      return null;
  }
}
