import { levelOptions, levelRefusal, spendLevel } from '../../../../engine/campaign/company/levels';
import { outOfStock, stockOwed } from '../../../../engine/campaign/company/stock';
import { previewDowntime } from '../../../../engine/campaign/flow/downtime';
import { living } from '../../../../engine/campaign/model/lookup';
import { copyState } from '../../../../engine/campaign/model/state';
import type { PilotId } from '../../../../engine/campaign/model/terms';
import type { DowntimeAction } from '../../../../engine/campaign/pack/catalogue';
import { heldNow } from '../../../../engine/campaign/reserves/held';
import type { Play, Scene } from '../../../../engine/campaign/scene';
import { anyOf, NO_DICE, seededDice } from '../../../../engine/core/dice';
import type { LevelUp } from '../drafts';

/** How a pilot's next level would be spent: as chosen, while that is allowed, and otherwise on what they are best at. */
export const nextLevel = (scene: Scene, pilot: PilotId, chosen?: LevelUp): LevelUp | undefined =>
  chosen && !levelRefusal(scene, chosen) ? chosen : levelOptions(scene, pilot)[0];

/** Every level that waits. A choice is for a pilot's first. */
export function allLevels({ pack, state }: Scene, chosen: Partial<Record<PilotId, LevelUp>>): LevelUp[] {
  const play: Play = { pack, state: copyState(state), dice: NO_DICE, events: [] };
  const levels: LevelUp[] = [];
  for (const pilot of living(state))
    for (let next = nextLevel(play, pilot, chosen[pilot]); next; next = nextLevel(play, pilot)) {
      levels.push(next);
      spendLevel(play, next);
    }
  return levels;
}

const listOf = (key: string): string | undefined => key.split('.')[0];

/** What would join the stock: as chosen, or else items of different kinds. A load is no use alone, and comes last. */
export function nextStock(scene: Scene, chosen: readonly string[] | null): string[] {
  const [lacking, owed] = [outOfStock(scene), stockOwed(scene)];
  if (chosen) return chosen.filter((key) => lacking.includes(key)).slice(0, owed);
  const dice = seededDice(`${scene.state.company} ${scene.state.stock.length}`);
  const found: string[] = [];
  while (found.length < owed) {
    const left = lacking.filter((key) => !found.includes(key));
    const parts = left.filter((key) => listOf(key) !== 'loads');
    const unlike = parts.filter((key) => found.every((other) => listOf(other) !== listOf(key)));
    found.push(anyOf([unlike, parts].find((some) => some.length > 0) ?? left, dice));
  }
  return found;
}

/** Of these reserves, those that the company lacks. */
export const unheld = ({ state }: Scene, ids: readonly string[]): string[] =>
  ids.filter((id) => heldNow(state).every(({ reserve }) => reserve !== id));

/** What a pilot is best at, of the actions that could win something new. Among equals, the one that could win most. */
export function likeliestAction(scene: Scene, pilot: PilotId): DowntimeAction | undefined {
  const fresh = ({ reserves }: DowntimeAction): number => unheld(scene, reserves).length;
  const risk = (action: DowntimeAction): number =>
    fresh(action) > 0 ? previewDowntime(scene, pilot, action).chances.low : 2;
  return scene.pack.downtime.toSorted((a, b) => risk(a) - risk(b) || fresh(b) - fresh(a))[0];
}
