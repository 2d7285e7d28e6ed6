import { draftBuildSchema } from '../../../engine/ironsprue/pack/buildSchema';
import { MOUNTS } from '../../../engine/ironsprue/pack/build';
import { bytesOfBase64url, inflateInto, isChecked } from '../../../saves/zlib';

/** A roster with no custom items is well within both. */
const MOST_LETTERS = 1500;
const MOST_BYTES = 4096;
/** A fraction of a second's work. */
const MOST_TRIES = 3000;
/** A lost letter shows within so many letters of where the text stops making sense. */
const [BEFORE, AFTER] = [24, 40];
/** The data begins with its table of codes, and a loss anywhere in that spoils the first word. */
const TABLE_LETTERS = 90;

const TEXT = String.raw`"(?:[^"\\\0-\x1f]|\\.){0,240}"`;
const KEYS = [...draftBuildSchema.keyof().options, ...MOUNTS].join('|');
const FIELD = `"(?:${KEYS})":(?:${TEXT}|null|\\{\\})\\}*(?:,\\{?|\\]\\})|"loads":\\{(?=")`;
const SENSE = new RegExp(
  String.raw`^(?:\{"format":"(?:ironsprue/roster",(?:"version":1,(?:"name":${TEXT},"mechs":\[\{(?:${FIELD})*)?)?)?)?`,
);

const decoder = new TextDecoder('latin1');

/** How many bytes of a roster these letters give before they give nonsense, and the file if they give it whole. */
function attempt(letters: string, out: Uint8Array): { sense: number; file?: Uint8Array } {
  const packed = bytesOfBase64url(letters);
  const bytes = inflateInto(packed, out.fill(0));
  const sense = out[0] === '{'.charCodeAt(0) ? (SENSE.exec(decoder.decode(bytes ?? out))?.[0].length ?? 0) : 0;
  return sense === bytes?.length && isChecked(packed, bytes) ? { sense, file: bytes } : { sense };
}

/** Every way to put `count` underscores in from `from` to `to`, with the place after the last. */
function* insertions(letters: string, count: number, from: number, to: number): Generator<[string, number]> {
  if (count === 0) yield [letters, from];
  else
    for (let at = from; at <= Math.min(to, letters.length); at++)
      yield* insertions(`${letters.slice(0, at)}_${letters.slice(at)}`, count - 1, at + 1, to + 1);
}

interface Guess {
  letters: string;
  /** No underscore is missing before this place. */
  from: number;
  sense: number;
  /** How many to try putting in at once. */
  count: number;
}

/**
 * The file in a base64url link from which Markdown took underscores, if they can be found. They are put back where the
 * text then makes sense for longer, the best guess first. Only a result with the right checksum is given.
 */
export function withUnderscores(damaged: string): Uint8Array | null {
  const out = new Uint8Array(MOST_BYTES);
  const letters = damaged.slice(0, MOST_LETTERS);
  const guesses: Guess[] = [{ letters, from: 2, sense: attempt(letters, out).sense, count: 1 }];
  const tried = new Set<string>();
  while (tried.size < MOST_TRIES) {
    const guess = guesses.sort((a, b) => b.count - a.count || a.sense - b.sense).pop();
    if (!guess || guess.count > 2) break;
    let end = 0;
    for (let step = 1024; step >= 1; step /= 2)
      if (attempt(guess.letters.slice(0, end + step), out).sense < guess.sense) end += step;
    const [from, to] = [
      end < TABLE_LETTERS + BEFORE ? guess.from : Math.max(guess.from, end - BEFORE),
      Math.max(end, TABLE_LETTERS) + AFTER,
    ];
    for (const [mended, after] of insertions(guess.letters, guess.count, from, to)) {
      if (tried.has(mended)) continue;
      if (tried.add(mended).size > MOST_TRIES) break;
      const { sense, file } = attempt(mended, out);
      if (file) return file;
      if (sense > guess.sense) guesses.push({ letters: mended, from: after, sense, count: 1 });
    }
    guesses.push({ ...guess, count: guess.count + 1 });
  }
  return null;
}
