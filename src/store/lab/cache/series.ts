import { aimFields } from '../../../engine/core/aims';
import { memoByIdentity } from '../../../engine/core/memo';
import { ordered } from '../../../saves/sameContents';
import { type BatchOf, editionsOf, fingerprint, packOf } from '../../../sim/batch';
import { playCode } from '../playCode';

/** What a pack says of itself, which changes no game. */
const LABELS = ['id', 'name', ...Object.keys(aimFields)];
/** A game does not depend on how many there are, or on the other pack. */
const NOT_SET_UP = ['pack', 'against', 'games'];

const printOf = (value: object, without: readonly string[]): string =>
  fingerprint(ordered(Object.fromEntries(Object.entries(value).filter(([key]) => !without.includes(key)))));

const packPrint = memoByIdentity((pack: object) => printOf(pack, LABELS));

/** By edition, a name for all that fixes a batch's games. Two batches of one series have the same game 1, 2 and so on. */
export const seriesOf = memoByIdentity((batch: BatchOf): string[] =>
  editionsOf(batch).map((edition) =>
    [playCode(), packPrint(packOf(batch, edition)), printOf(batch, NOT_SET_UP)].join(' '),
  ),
);
