import { linksOf } from '../../../../engine/campaign/operation/graph';
import type { Mission, Next, Operation } from '../../../../engine/campaign/operation/operation';
import { placesListed } from '../../../../engine/campaign/operation/routeFaults';
import { present } from '../../../../engine/core/inconsistency';
import { type FieldPath, setValueAt, valueAt } from '../../../../saves/packs/values';
import { notify } from '../../../../store/notice';
import { editPack } from '../../../../store/packs/editing';
import { packEditor } from '../packEditor';
import { editedPack } from '../packs';
import { blankBattle, blankEnding, blankMission, blankScene, freeId } from './blanks';
import { redirect } from './renaming';
import { openAt, type OpenOperation } from './view';

/** As one step to undo. If it was made, the page at `then` is opened. */
function edit({ root }: OpenOperation, then: FieldPath, recipe: (draft: Operation) => unknown): void {
  const before = editedPack();
  editPack(packEditor, (draft) => void recipe(valueAt(draft, root) as Operation));
  if (editedPack() !== before) openAt(then);
}

const missionOf = ({ missions }: Operation, place: number): Mission => present(missions[place], 'such mission');

const newId = ({ operation }: OpenOperation, stem: string): string => freeId(stem, placesListed(operation));

/** With `from`, the way on that is written there leads to the new scene, and that to where the way led. */
export function addScene(open: OpenOperation, mission: number, from?: FieldPath): void {
  const id = newId(open, 'scene');
  const onward = from && (valueAt(open.operation, from) as Next | undefined);
  edit(open, ['missions', mission, 'scenes', missionOf(open.operation, mission).scenes.length], (draft) => {
    missionOf(draft, mission).scenes.push(blankScene(id, typeof onward === 'string' ? onward : 'won'));
    if (from) setValueAt(draft, from, id);
  });
}

/** An operation with no mech gains one of the kits, to be the enemy. `from` is as for a scene. */
export function addBattle(open: OpenOperation, mission: number, from?: FieldPath): void {
  const [id, { kits, maps }] = [newId(open, 'battle'), editedPack().table];
  const mech = open.operation.mechs[0] ?? { id: 'mech-1', build: present(kits[0], 'kit') };
  edit(open, ['missions', mission, 'battles', missionOf(open.operation, mission).battles.length], (draft) => {
    if (draft.mechs.length === 0) draft.mechs.push(mech);
    missionOf(draft, mission).battles.push(blankBattle(id, present(maps[0], 'map').id, mech.id));
    if (from) setValueAt(draft, from, id);
  });
}

/** It goes between the last mission and wherever that led. */
export function addMission(open: OpenOperation): void {
  const { length } = open.operation.missions;
  const [last, mission] = [
    missionOf(open.operation, length - 1),
    blankMission(newId(open, 'mission'), newId(open, 'scene')),
  ];
  edit(open, ['missions', length], (draft) => {
    for (const end of ['won', 'lost'] as const) {
      mission[end].next = last[end].next;
      delete missionOf(draft, length - 1)[end].next;
    }
    draft.missions.push(mission);
  });
}

export const addEnding = (open: OpenOperation): void =>
  edit(open, ['endings', open.operation.endings.length], (draft) =>
    draft.endings.push(blankEnding(newId(open, 'ending'))),
  );

export function moveMission(open: OpenOperation, place: number, to: number): void {
  const missions = open.operation.missions.toSpliced(place, 1).toSpliced(to, 0, missionOf(open.operation, place));
  edit(open, ['missions', to], (draft) => (draft.missions = missions));
}

/** Deletes the open mission, scene, battle or ending. What led to it now leads to where it led first. */
export function deletePlace(open: OpenOperation): void {
  const { operation, page } = open;
  const { id, title } = valueAt(operation, page) as Mission;
  const onward = linksOf(operation).find(({ from, to, kind }) => from === id && to !== id && kind !== 'start')?.to;
  const successor =
    onward ?? (page[0] === 'endings' ? operation.endings.find((other) => other.id !== id)?.id : undefined);
  const place = Number(page.at(-1));
  edit(open, page.length > 2 ? page.slice(0, 2) : [], (draft) => {
    if (successor !== undefined) redirect(draft, operation, ['place'], id, successor);
    const [gone] = (valueAt(draft, page.slice(0, -1)) as Mission[]).splice(place, 1);
    const last =
      page.length === 2 && page[0] === 'missions' && place === draft.missions.length && draft.missions.at(-1);
    if (last && gone) for (const end of ['won', 'lost'] as const) last[end].next ??= gone[end].next;
  });
  notify(`${title} is deleted. Undo brings it back.`);
}
