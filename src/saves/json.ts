import { printParseErrorCode, visit } from 'jsonc-parser';
import { BadFile, type KeyPath, placeOf } from './badFile';
import { LOST_LETTER } from './decode';

const MOST_DEPTH = 64;
/** A save of the largest size has about 400,000. Parsing millions of empty ones would take seconds. */
const MOST_BRACKETS = 1_000_000;
/** Finding a fault's line in more text than this, which only a backup can be, would take many seconds. */
const MOST_SEARCHED = 32 * 2 ** 20;
const MOST_QUOTED = 20;

const CUT_OFF = 'The file is cut off: it ends in the middle of its data.';

/** How many brackets are still open at the end. Refuses deep nesting before anything recurses into it. */
function unclosed(text: string): number {
  let [depth, opened, quoted] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const letter = text[at];
    if (quoted && letter === '\\') at++;
    else if (letter === '"') quoted = !quoted;
    else if (!quoted && (letter === '}' || letter === ']')) depth--;
    else if (!quoted && (letter === '{' || letter === '[')) {
      if (++depth > MOST_DEPTH) throw new BadFile(`The file is nested more than ${MOST_DEPTH} levels deep.`);
      if (++opened > MOST_BRACKETS) throw new BadFile('The file holds more than a million lists and objects.');
    }
  }
  return depth;
}

/** `token` is where the parser stopped, and `before` the last character that it accepted. */
function causeOf(code: ReturnType<typeof printParseErrorCode>, token: string, before: string): string {
  const shown = token.length > MOST_QUOTED ? `${token.slice(0, MOST_QUOTED)}…` : token;
  if (before === ',' && /^[\]}]$/.test(token)) return `there must be no comma before ${token}`;
  if (token.includes(LOST_LETTER)) return 'a letter could not be read. Save the file as UTF-8, and try again';
  switch (code) {
    case 'InvalidSymbol':
      if (/^['‘’“”„«]/.test(token)) return 'text must stand in straight double quotes (")';
      if (/^[\p{Z}\p{C}]/u.test(token)) return 'there is an invisible character here, such as a no-break space';
      return `${shown} is not a number, true, false or null, and text must stand in double quotes`;
    case 'InvalidNumberFormat':
    case 'UnexpectedEndOfNumber':
      return `${shown} is not a complete number`;
    case 'PropertyNameExpected':
      return `a key in double quotes should stand here, not ${shown}`;
    case 'ValueExpected':
      return `a value is missing before ${shown}`;
    case 'ColonExpected':
      return `a colon is missing before ${shown}`;
    case 'CommaExpected':
      if (/^[\]}:]$/.test(token)) return `${token} cannot stand here: a bracket before it is missing or wrong`;
      return before === '0' && /^\d/.test(token)
        ? 'a number must not begin with 0'
        : `a comma is missing before ${shown}`;
    case 'EndOfFileExpected':
      return 'there is more after the closing }';
    case 'InvalidCommentToken':
    case 'UnexpectedEndOfComment':
      return 'JSON cannot hold comments';
    case 'UnexpectedEndOfString':
      return 'the quotes round this text do not close on its line';
    case 'InvalidUnicode':
    case 'InvalidEscapeCharacter':
      return 'a backslash in this text must be written twice';
    case 'InvalidCharacter':
      return 'this text holds a tab or another control character';
    default:
      return 'a closing bracket is missing';
  }
}

/** Browsers word a `SyntaxError` each in its own way, so the text is read again to find its first fault. */
function refuseSyntax(text: string, open: number): void {
  if (text.length > MOST_SEARCHED) throw new BadFile(open > 0 ? CUT_OFF : 'The file is not valid JSON.');
  visit(
    text,
    {
      onError(code, offset, length, line, column) {
        const token = text.slice(offset, offset + length);
        // A cut may also leave half a letter.
        const isLast = ['', LOST_LETTER].includes(text.slice(offset + length).trim());
        if (open > 0 && isLast && !/^[\]}]$/.test(token)) throw new BadFile(CUT_OFF);
        const cause = causeOf(printParseErrorCode(code), token, text.slice(0, offset).trimEnd().slice(-1));
        throw new BadFile(`The file is not valid JSON on line ${line + 1}, column ${column + 1}: ${cause}.`);
      },
    },
    { disallowComments: true },
  );
}

/** Throws `BadFile`, in the same words in every browser. */
export function parseJson(text: string): unknown {
  const open = unclosed(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    refuseSyntax(text, open);
    throw error;
  }
}

/** Refuses a key that one object gives twice with different values, of which `JSON.parse` keeps only the last. */
export function refuseRepeatedKeys(text: string): void {
  const objects: Map<string, { line: number; value: unknown }>[] = [];
  let property: { key: string; line: number; path: () => KeyPath } | null = null;
  const onValue = (value: unknown): void => {
    if (!property) return;
    const { key, line, path } = property;
    const earlier = objects.at(-1)?.get(key);
    if (earlier && earlier.value !== value) {
      const lines = earlier.line === line ? `line ${line}` : `lines ${earlier.line} and ${line}`;
      throw new BadFile(`At ${placeOf(path())}: this key is given twice, on ${lines}. Keep one.`);
    }
    objects.at(-1)?.set(key, { line, value });
    property = null;
  };
  visit(text, {
    onObjectProperty: (key, _offset, _length, line, _column, path) => (property = { key, line: line + 1, path }),
    onLiteralValue: onValue,
    onArrayBegin: () => onValue([]),
    onObjectBegin() {
      onValue({});
      objects.push(new Map());
    },
    onObjectEnd: () => objects.pop(),
  });
}

/** The place of the first key or text that holds `LOST_LETTER`. */
export function lostLetterIn(value: unknown): KeyPath | null {
  if (typeof value === 'string') return value.includes(LOST_LETTER) ? [] : null;
  if (typeof value !== 'object' || value === null) return null;
  for (const [key, each] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const rest = lostLetterIn(key) ?? lostLetterIn(each);
    if (rest) return [key, ...rest];
  }
  return null;
}
