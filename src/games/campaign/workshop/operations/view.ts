import type { Operation } from '../../../../engine/campaign/operation/operation';
import type { Pack } from '../../../../engine/campaign/pack/pack';
import { type FieldPath, valueAt } from '../../../../saves/packs/values';
import { placeIn } from '../../../../store/packs/items';
import { tabStore } from '../../../../store/tabStore';

interface OperationView {
  /** The ID of the open operation. */
  operation: string | null;
  /** The value of it that was last turned to. Its page is open, and so is its approach or its twist. */
  at: FieldPath;
  /** The place of the mission whose graph is drawn. With none, the missions are. */
  mission: number | null;
}

export const useOperationView = tabStore<OperationView>('campaign operation', { operation: null, at: [], mission: 0 });

export const openOperation = (operation: string): void => useOperationView.setState({ operation, at: [], mission: 0 });

/** An ending is opened beside the graph that is drawn already. */
export const openAt = (at: FieldPath): void =>
  useOperationView.setState(({ mission }) => ({
    at,
    mission: at[0] === 'missions' ? Number(at[1] ?? 0) : at[0] === 'endings' ? mission : null,
  }));

/** The part of an operation whose form holds a value. One that is gone gives way to what held it. */
export function pageOf(operation: Operation, at: FieldPath): FieldPath {
  const [list, , part] = at;
  const inMission = part === 'scenes' || part === 'battles' ? 4 : part === 'won' || part === 'lost' ? 3 : 2;
  const length = list === 'missions' ? inMission : list === 'endings' ? 2 : 1;
  if (!['missions', 'endings', 'characters', 'mechs', 'maps'].includes(String(list))) return [];
  const page = at.slice(0, length);
  if (page.length === length && valueAt(operation, page) !== undefined) return page;
  return length > 2 ? pageOf(operation, at.slice(0, 2)) : [];
}

export interface OpenOperation {
  operation: Operation;
  /** From the pack to the operation. */
  root: FieldPath;
  page: FieldPath;
  mission: number | null;
}

/** The first operation stands in for one that the pack does not have. */
export function openIn({ operations }: Pack, view: OperationView): OpenOperation | null {
  const place = placeIn(operations, view.operation);
  const operation = operations[place];
  if (!operation) return null;
  const mission = view.mission !== null && view.mission < operation.missions.length ? view.mission : null;
  return { operation, root: ['operations', place], page: pageOf(operation, view.at), mission };
}

export const isWithin = (at: FieldPath, outer: FieldPath): boolean => outer.every((key, depth) => at[depth] === key);
