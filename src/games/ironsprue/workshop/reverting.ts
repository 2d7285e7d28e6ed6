import { Immer } from 'immer';
import { rosterFaults } from '../../../engine/ironsprue/build/legality';
import { looseLinks } from '../../../engine/ironsprue/build/packAdvice';
import { placedFaults } from '../../../engine/ironsprue/build/packFaults';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { type PackChange, packChanges } from '../words/packChanges';
import { standardPack } from '../files/standardPack';
import { notify } from '../../../store/notice';
import { editedPack, editPack } from './editing';

const MOST_NAMED = 4;
const { produce } = new Immer({ autoFreeze: false });

function without(pack: Pack, changes: readonly PackChange[]): Pack {
  return produce(pack, (draft) => changes.forEach(({ revert }) => revert(draft)));
}

/** A weapon's loads went with it, so they come back with it. */
const loadsOf = ({ removed: weapon }: PackChange, changes: readonly PackChange[]): PackChange[] =>
  weapon && 'hands' in weapon
    ? changes.filter(({ removed }) => removed && !('name' in removed) && removed.weapon === weapon.id)
    : [];

/** What is wrong with a pack. A `key` stays the same while a fault only grows or shrinks. */
const troublesOf = (pack: Pack): { key: string; message: string }[] => [
  ...Array.from(looseLinks(pack), ({ message }) => ({ key: message, message })),
  ...placedFaults(pack).flatMap(({ at: [list], message }) => (list === 'kits' ? [] : { key: String(list), message })),
  ...rosterFaults(pack, pack.kits).map(({ code, subject, places, message }) => ({
    key: [code, subject, ...places].join(),
    message,
  })),
];

/** One change, and as few others as must be reverted with it so that nothing new breaks. */
function revertedTogether(pack: Pack, changes: readonly PackChange[], wanted: PackChange): PackChange[] {
  const old = new Set(troublesOf(pack).map(({ key }) => key));
  const withLoads = (taken: readonly PackChange[]): PackChange[] => [
    ...new Set(taken.flatMap((change) => [change, ...loadsOf(change, changes)])),
  ];
  const broken = (taken: readonly PackChange[]): string[] =>
    troublesOf(without(pack, withLoads(taken))).flatMap(({ key, message }) => (old.has(key) ? [] : message));
  let taken = [wanted];
  for (let left = broken(taken); left.length > 0 && taken.length < changes.length; left = broken(taken)) {
    const others = changes.filter((change) => !taken.includes(change));
    // A change that alters a trouble is tied to it, even if it takes several to end it.
    const [best] = others
      .map((change) => ({ change, then: broken([...taken, change]) }))
      .filter(({ then }) => left.some((trouble) => !then.includes(trouble)))
      .sort((a, b) => a.then.length - b.then.length);
    taken = [...taken, ...(best ? [best.change] : others)];
  }
  for (const change of taken.slice(1).reverse()) {
    const fewer = taken.filter((other) => other !== change);
    if (broken(fewer).length === 0) taken = fewer;
  }
  return withLoads(taken);
}

/** Reverts the change at this place in the open pack's list, with those that hang on it, as one step to undo. */
export function revertChange(place: number): void {
  const pack = editedPack();
  const changes = packChanges(standardPack, pack);
  const wanted = changes[place];
  if (!wanted) return;
  const taken = revertedTogether(pack, changes, wanted);
  editPack((draft) => taken.forEach(({ revert }) => revert(draft)));
  const others = taken.slice(1).map(({ text }) => text);
  const more = others.length > MOST_NAMED ? [`and ${others.length - MOST_NAMED} more`] : [];
  if (others.length > 0)
    notify(`Reverted with it, since they go together: ${[...others.slice(0, MOST_NAMED), ...more].join('; ')}.`);
}
