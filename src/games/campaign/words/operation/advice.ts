import type { Approach, Operation } from '../../../../engine/campaign/operation/operation';
import { keyOf, referenceAt, textsIn } from '../../../../engine/campaign/operation/references';
import type { Path } from '../../../../engine/campaign/operation/termFaults';
import { BLANKS } from '../../../../engine/campaign/story/text';
import { memoByIdentity } from '../../../../engine/core/memo';
import { placed, type PlacedFault } from '../../../../engine/core/packFaults';
import { CHARACTERS, DRAWINGS } from '../drawings';
import { pictured } from './choices';
import { didYouMean } from './didYouMean';

type Advice = Generator<PlacedFault>;

/** The keys of the texts whose blanks are filled in. */
const FILLED = ['text', 'label', 'goal', 'stakes'];

const asItems = (ids: Iterable<string>): { id: string }[] => [...ids].map((id) => ({ id }));

function* blankAdvice(text: string, at: Path): Advice {
  for (const [whole, blank = ''] of text.matchAll(/\{([^{}]{1,40})\}/g)) {
    if (!BLANKS.some((known) => known === blank)) {
      const hint = didYouMean(blank, asItems(BLANKS)) || ` The blanks are {${BLANKS.join('}, {')}}.`;
      yield placed(at, `There is no blank ${whole}, so it is shown as it is written.${hint}`);
    } else if (!FILLED.includes(keyOf(at))) yield placed(at, `The blank ${whole} is not filled in here.`);
  }
}

function* drawingAdvice(id: string, at: Path): Advice {
  const known = at[0] === 'characters' ? CHARACTERS : DRAWINGS;
  if (!Object.hasOwn(known, id))
    yield placed(at, `There is no drawing "${id}", so another stands in.${didYouMean(id, pictured(known))}`);
}

/** Where each mark is first read by a condition, and first set by an effect. */
export const marksOf = memoByIdentity((operation: Operation): Record<'read' | 'set', Map<string, Path>> => {
  const marks = { read: new Map<string, Path>(), set: new Map<string, Path>() };
  for (const { text, at } of textsIn(operation)) {
    const found = marks[at.at(-3) === 'if' ? 'read' : 'set'];
    if (referenceAt(at) === 'mark' && !found.has(text)) found.set(text, at);
  }
  return marks;
});

/** Past this many marks, comparing each with every other would take seconds. */
const MOST_COMPARED = 500;

function* markAdvice(operation: Operation): Advice {
  const { read, set } = marksOf(operation);
  for (const [these, those, fault] of [
    [read, set, 'is read here, and nothing sets it'],
    [set, read, 'is set here, and nothing reads it'],
  ] as const) {
    const known = read.size + set.size > MOST_COMPARED ? [] : asItems(those.keys());
    for (const [mark, at] of these)
      if (!those.has(mark)) yield placed(at, `The mark "${mark}" ${fault}.${didYouMean(mark, known)}`);
  }
}

function* approachAdvice({ check, failure }: Approach, at: Path): Advice {
  if (!check && failure)
    yield placed([...at, 'failure'], 'With no check it cannot fail, so its failure is never told.');
  const canPush =
    check?.kind === 'single' && (check.stakes === 'normal' || (check.stakes === 'risky' && check.heroicPush));
  if (canPush && !check.worse)
    yield placed(
      [...at, 'check'],
      'It can be pushed, and has no worse consequence. A failed push will rattle the pilots.',
    );
}

function* adviceOn(operation: Operation): Advice {
  for (const { text, at } of textsIn(operation))
    yield* referenceAt(at) === 'drawing' ? drawingAdvice(text, at) : blankAdvice(text, at);
  yield* markAdvice(operation);
  for (const [mission, { scenes }] of operation.missions.entries())
    for (const [scene, { approaches }] of scenes.entries())
      for (const [place, approach] of approaches.entries())
        yield* approachAdvice(approach, ['missions', mission, 'scenes', scene, 'approaches', place]);
}

/** What is likely a slip, though the operation can be played with it. */
export const operationAdvice = memoByIdentity((operation: Operation): PlacedFault[] => [...adviceOn(operation)]);
