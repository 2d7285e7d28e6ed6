import { present } from '../engine/core/inconsistency';
import type { Types } from '../engine/core/rules';
import { type Match, newMatch, type Origin, seedAt, type Submitted } from './match';
import { SEED_LENGTH, type Save } from './save';

/** The save of a match inside this one. There is none until it is first opened at the table. */
export const innerSave = ({ inner }: Save, number: number | null): Save | undefined =>
  inner?.find((each) => each.number === number)?.save;

/** The number of the inner match that play waits on. */
export const awaitedIn = ({ game, state }: Match): number | null => game.holder?.awaited(state) ?? null;

/** The match with one inner save added or replaced. The others are shared, and not copied. */
export function withInner<T extends Types>(match: Match<T>, number: number, save: Save): Match<T> {
  const others = match.save.inner?.filter((each) => each.number !== number) ?? [];
  const inner = [...others, { number, save }].sort((one, other) => one.number - other.number);
  return { ...match, save: { ...match.save, inner } };
}

/** An inner match's dice follow from its number and the outer seed, so a reload changes none. */
export const innerSeed = (seed: string, number: number): string => `${number} in ${seed}`.slice(0, SEED_LENGTH);

export const innerOrigin = ({ id, seed, begunAt }: Origin, number: number): Origin => ({
  id: `${id.slice(0, 90)}-${number}`,
  seed: innerSeed(seed, number),
  begunAt,
});

/** The awaited match at its start. */
export function beginInner(match: Match, begunAt = match.save.begunAt): Submitted<Types> {
  const { game, state, save } = match;
  const holder = present(game.holder, 'inner game');
  const { pack, command, seats } = holder.opening(match);
  const { seed } = seedAt(save, state.decisions);
  const origin = innerOrigin({ id: save.id, seed, begunAt }, present(awaitedIn(match), 'awaited match'));
  const begun = newMatch(holder.game, pack, command, origin);
  return begun.refusal ? begun : { ...begun, match: { ...begun.match, save: { ...begun.match.save, seats } } };
}
